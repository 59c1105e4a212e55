package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
)

// A sitting holds the flags that every interactive game has.
type sitting struct {
	save         string
	force, hints bool
}

func (c *console) sittingFlags(cmd *cobra.Command) *sitting {
	s := &sitting{}
	flags := cmd.Flags()
	flags.BoolVar(&s.hints, "hints", false, c.lang.T("show a hint before each of your moves", "показывать подсказку перед каждым вашим ходом"))
	flags.StringVar(&s.save, "save", "", c.lang.T("write the record to `FILE` after every move", "после каждого хода записывать партию в `FILE`"))
	flags.BoolVar(&s.force, "force", false, c.lang.T("replace that file if it exists", "заменить этот файл, если он уже есть"))
	return s
}

// write saves a record, if that was asked for. Only the first write may find
// somebody else's file.
func (s *sitting) write(record match.Record) error {
	switch s.save {
	case "":
		return nil
	case "-":
		return usage("--save needs the name of a file.", "Флагу --save нужно имя файла.")
	}
	file, err := record.Encode()
	if err == nil {
		err = writeFiles(s.force, outputOf(s.save, file))
	}
	s.force = s.force || err == nil
	return err
}

// A dialogue is a game being played at the console.
type dialogue struct {
	*console
	sitting
	game    app.Game
	talk    io.Writer // standard error, if standard output is kept for a file or JSON
	input   *bufio.Reader
	unsaved error // of the last write
}

var errQuit = errors.New("quit")

// play runs a game until it ends or the person leaves, and prints its review.
func (c *console) play(ctx context.Context, game app.Game, s sitting) error {
	d := &dialogue{console: c, sitting: s, game: game, talk: c.out, input: bufio.NewReader(c.in)}
	if c.json || c.format != "" && c.format != string(doc.Text) {
		d.talk = c.errOut
	}
	if err := d.write(game.Record()); err != nil {
		return err
	}
	stop := d.run(ctx)
	d.keep(stop)
	switch {
	case errors.Is(stop, context.Canceled):
		c.status = fault.Interrupted
		ctx = context.WithoutCancel(ctx) // the review is still wanted
	case stop != nil && stop != errQuit && stop != io.EOF:
		return stop
	}
	review, err := game.Review(ctx)
	if err == nil {
		err = c.emit(review)
	}
	return errors.Join(err, d.unsaved)
}

// run returns nil at the end of the game, or else what stopped it.
func (d *dialogue) run(ctx context.Context) error {
	for first := true; ; first = false {
		if err := d.say(d.game.News()...); err != nil || d.game.Over() {
			return err
		}
		if first {
			_ = d.say(d.commands()) // the prompt finds any error of the stream
		}
		if d.hints {
			if err := d.forgive(d.hint(ctx)); err != nil {
				return err
			}
		}
		for changed := false; !changed; {
			typed, err := d.ask(ctx)
			if err != nil {
				return err
			}
			changed, err = d.obey(ctx, typed)
			if err := d.forgive(err); err != nil {
				d.unsaved = d.write(d.game.Record()) // the move may stand, with no reply
				return err
			}
		}
		// A full disk does not end the game: the next move tries again.
		d.unsaved = d.write(d.game.Record())
		if d.unsaved != nil {
			d.warn(*fault.From(d.unsaved).Report(d.lang))
		}
	}
}

func (d *dialogue) commands() doc.Block {
	return doc.T(d.lang,
		"At any time: `?` gives a hint, `undo` takes a move back, `save FILE` saves the game, `quit` leaves it.",
		"В любой момент: `?` — подсказка, `назад` — отменить ход, `сохранить ФАЙЛ` — записать партию, `выход` — закончить.")
}

// obey carries out a line, and reports whether the game has changed.
func (d *dialogue) obey(ctx context.Context, typed string) (changed bool, err error) {
	word, rest, _ := strings.Cut(typed, " ")
	word = strings.ToLower(word)
	if word == "save" || word == "сохранить" {
		return false, d.saveAs(strings.Trim(rest, ` "`))
	}
	switch strings.ToLower(typed) {
	case "quit", "q", "exit", "выход", "выйти":
		return false, errQuit
	case "help", "помощь", "справка":
		return false, d.say(d.commands())
	case "hint", "hints", "?", "подсказка":
		return false, d.hint(ctx)
	case "undo", "back", "назад", "отмена":
		err = d.game.Undo(ctx)
	default:
		err = d.game.Play(ctx, typed)
	}
	return err == nil, err
}

// forgive tells the person of a refusal, after which the game goes on. It
// returns any other error.
func (d *dialogue) forgive(err error) error {
	var refusal *fault.Error
	if errors.As(err, &refusal) && refusal.Status == fault.Refused {
		return d.say(doc.Note{Kind: doc.Failure, Text: doc.P(refusal.Text.In(d.lang))})
	}
	return err
}

func (d *dialogue) hint(ctx context.Context) error {
	blocks, err := d.game.Hint(ctx)
	if err != nil {
		return err
	}
	return d.say(blocks...)
}

func (d *dialogue) saveAs(name string) error {
	s := d.sitting
	switch {
	case name != "" && name != s.save:
		s.save, s.force = name, false
		if checkAbsent(name) != nil {
			return usage("The file %s exists. Choose another name.", "Файл %s уже есть. Выберите другое имя.", fault.Quote(name))
		}
	case s.save == "":
		return usage("Name the file: save game.json", "Укажите имя файла: сохранить партия.json")
	}
	if err := s.write(d.game.Record()); err != nil {
		return err
	}
	d.sitting, d.unsaved = s, nil
	return d.say(doc.T(d.lang, "The game is saved in `%s`, now and after every move.", "Партия записана в `%s` и будет сохраняться после каждого хода.", s.save))
}

// keep says where the record is. If moves typed by hand would be lost unasked,
// it first saves them in a temporary file.
func (d *dialogue) keep(stop error) {
	record := d.game.Record()
	isCutShort := stop != nil && stop != errQuit
	hasTypedMoves := len(record.Moves) > 0 && isTerminal(d.in)
	wouldLoseMoves := isCutShort && hasTypedMoves && d.save == ""
	if d.unsaved != nil || wouldLoseMoves {
		rescue, err := os.CreateTemp("", "strateg-game-*.json")
		if err != nil || rescue.Close() != nil {
			return
		}
		d.save = rescue.Name()
		d.force = true
		if d.write(record) != nil {
			_ = os.Remove(rescue.Name()) // it is empty
			return
		}
	}
	if d.save == "" {
		return
	}
	where := doc.T(d.lang, "The game is saved in `%s`.", "Партия сохранена в `%s`.", d.save)
	if !d.game.Over() {
		where = doc.T(d.lang, "%s To go on:\n`strateg replay %s --resume --save %[2]s`", "%s Чтобы продолжить:\n`strateg replay %s --resume --save %[2]s`",
			where, quotedIfSpaced(d.save))
	}
	_ = d.say(where) // the record is safe, and the review reports a broken stream
}

func quotedIfSpaced(name string) string {
	if strings.Contains(name, " ") {
		return `"` + name + `"`
	}
	return name
}

func (d *dialogue) say(blocks ...doc.Block) error {
	if len(blocks) == 0 {
		return nil
	}
	err := doc.Render(d.talk, doc.Document{Lang: d.lang, Blocks: blocks}, doc.Text, terminalOptions(d.talk))
	if err == nil {
		_, err = fmt.Fprintln(d.talk)
	}
	return outputError(err)
}

// ask prompts for a line. Input that the terminal has not shown is echoed, so
// that a scripted game reads like a typed one.
func (d *dialogue) ask(ctx context.Context) (string, error) {
	if _, err := fmt.Fprintf(d.talk, "%s > ", fault.Quote(d.game.Prompt())); err != nil {
		return "", outputError(err)
	}
	type line struct {
		text string
		err  error
	}
	read := make(chan line, 1)
	go func() { // a terminal or a pipe may block past Ctrl-C
		text, err := readLine(d.input)
		read <- line{text, err}
	}()
	var got line
	select {
	case <-ctx.Done():
		got.err = ctx.Err()
	case got = <-read:
	}
	if got.err != nil || !isTerminal(d.in) || !isTerminal(d.talk) {
		fmt.Fprintln(d.talk, fault.Quote(got.text))
	}
	fmt.Fprintln(d.talk)
	return got.text, got.err
}

// readLine returns the next line, trimmed. Of a line longer than the reader's
// buffer it keeps only the beginning, marked so that it is no valid move.
func readLine(input *bufio.Reader) (string, error) {
	start, more, err := input.ReadLine()
	text := strings.TrimSpace(strings.TrimPrefix(string(start), "\ufeff"))
	if more {
		text += "…"
	}
	for skipped := 0; more && err == nil; skipped += input.Size() {
		if skipped > match.MaxBytes {
			return "", fault.Limit("line-too-long", "The input has a line of over %d MB; it cannot be a move.",
				"Во вводе есть строка длиннее %d МБ; ходом она быть не может.", match.MaxBytes>>20)
		}
		_, more, err = input.ReadLine()
	}
	if err != nil && err != io.EOF {
		err = fault.Reading("stdin", err)
	}
	return text, err
}
