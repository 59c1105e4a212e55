package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os/exec"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/web"
)

const (
	defaultPort = 8080
	sparePorts  = 10
)

func (c *console) serveCommands() []*cobra.Command {
	var (
		address          string
		open, lan, quiet bool
		options          web.Options
	)
	cmd := &cobra.Command{
		Use:   "serve",
		Short: c.lang.T("Start the web app", "Запустить веб-приложение"),
		Long: c.lang.T(
			"Serve all three games to a browser, and the API to scripts, until Ctrl-C.\nOnly this computer can connect, unless --lan or --addr says otherwise.",
			"Открыть все три игры для браузера и API для скриптов; остановка — Ctrl-C.\nБез --lan или --addr подключиться можно только с этого компьютера."),
		Example: "strateg serve --open\nstrateg serve --lan\nstrateg serve --addr 127.0.0.1:9000",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if options.Workers < 0 || options.Queue < 0 || max(options.Workers, options.Queue) > 1000 {
				return usage("--workers and --queue take a number from 0 to 1000.", "Для --workers и --queue нужно число от 0 до 1000.")
			}
			listener, err := listen(address, lan, defaultPort)
			if err != nil {
				return err
			}
			defer listener.Close()
			places := web.PlacesOf(listener.Addr().(*net.TCPAddr))
			if err := c.announce(places, lan); err != nil {
				return err
			}
			if open && openBrowser(places.Local) != nil {
				c.warn(fault.Report{Message: c.lang.T("No browser could be started. Open the address yourself.", "Не удалось запустить браузер. Откройте адрес сами.")})
			}
			options.Lang = c.chosenLang
			options.Queue = cmp.Or(options.Queue, -1) // to the server, 0 means its default
			level := slog.LevelInfo
			wouldHideAddress := (open || lan) && isTerminal(c.errOut)
			if quiet || wouldHideAddress {
				level = slog.LevelWarn
			}
			options.Log = slog.New(slog.NewJSONHandler(c.errOut, &slog.HandlerOptions{Level: level}))
			options.Tools = native.Tools()
			return web.New(options).Serve(cmd.Context(), listener)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&address, "addr", "", c.lang.T("listen on `HOST:PORT` (by default 127.0.0.1:8080, or the next free port)",
		"слушать адрес `HOST:PORT` (по умолчанию 127.0.0.1:8080 или следующий свободный порт)"))
	flags.BoolVar(&open, "open", false, c.lang.T("open the browser", "открыть браузер"))
	flags.BoolVar(&lan, "lan", false, c.lang.T("serve the local network, and print a QR code for phones", "открыть доступ из локальной сети и показать QR-код для телефонов"))
	flags.BoolVar(&quiet, "quiet", false, c.lang.T("log only failures of the server", "писать в журнал только сбои сервера"))
	flags.IntVar(&options.Workers, "workers", 0, c.lang.T("run `N` heavy requests at once (by default, half of the processors)",
		"выполнять `N` тяжёлых запросов одновременно (по умолчанию — половина процессоров)"))
	flags.IntVar(&options.Queue, "queue", 64, c.lang.T("let `N` heavy requests wait", "держать в очереди до `N` тяжёлых запросов"))
	return []*cobra.Command{cmd}
}

// listen takes the given address, or with none the first free port from firstPort on.
func listen(address string, lan bool, firstPort int) (net.Listener, error) {
	host := "127.0.0.1"
	if lan {
		host = ""
	}
	if address == "" {
		for port := firstPort; port <= firstPort+sparePorts; port++ {
			if listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
				return listener, nil
			}
		}
		address = net.JoinHostPort(host, "0")
	}
	_, port, err := net.SplitHostPort(address)
	if _, notNumber := strconv.ParseUint(port, 10, 16); err != nil || notNumber != nil {
		return nil, usage("--addr takes HOST:PORT, such as 127.0.0.1:8080, not “%s”.", "Для --addr нужен адрес вида HOST:PORT, например 127.0.0.1:8080, а не «%s».", fault.Quote(address))
	}
	listener, err := net.Listen("tcp", address)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fault.New("cannot-listen", "Cannot listen on %s (%v). Another program may have the port; choose another with --addr.",
			"Не удалось занять адрес %s (%v). Возможно, порт занят другой программой; укажите другой в --addr.", fault.Quote(address), failure.Err)
	}
	return listener, err
}

func (c *console) announce(places web.Places, lan bool) error {
	if c.json {
		return c.printJSON(places)
	}
	text := c.lang.T("Strateg is running at %s\n", "Strateg работает: %s\n", places.Local)
	if lan {
		for _, other := range places.Network {
			text += c.lang.T("In the local network: %s\n", "В локальной сети: %s\n", other)
		}
		target := places.Local
		if len(places.Network) > 0 {
			target = places.Network[0]
		} else {
			text += c.lang.T("This address works only on this computer: phones cannot reach it.\n", "Этот адрес работает только на этом компьютере: с телефонов он недоступен.\n")
		}
		code, err := web.QRCode(target, terminalOptions(c.out).Color)
		if err != nil {
			return err
		}
		text += fmt.Sprintf("\n%s\n", code)
	}
	return c.print(text + c.lang.T("Press Ctrl-C to stop.\n", "Чтобы остановить, нажмите Ctrl-C.\n"))
}

func openBrowser(url string) error {
	command := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	case "darwin":
		command = exec.Command("open", url)
	}
	if err := command.Start(); err != nil {
		return err
	}
	go command.Wait() // only so that it leaves no zombie
	return nil
}
