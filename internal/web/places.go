package web

import (
	"net"
	"slices"
	"strconv"
	"strings"

	"rsc.io/qr"
)

// Places are the addresses at which a server can be opened.
type Places struct {
	Local   string   `json:"url"`     // from this computer
	Network []string `json:"network"` // from others, the likeliest first
}

// PlacesOf returns the places of a server that listens on an address.
func PlacesOf(listening *net.TCPAddr) Places {
	var own []net.IP
	cards, _ := net.Interfaces() // without them there is still the local place
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && card.Flags&net.FlagRunning != 0 {
				own = append(own, network.IP)
			}
		}
	}
	return placesAmong(listening, own)
}

func placesAmong(listening *net.TCPAddr, own []net.IP) Places {
	at := func(ip net.IP) string {
		return "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port)) + "/"
	}
	places := Places{Local: at(listening.IP), Network: []string{}}
	if !listening.IP.IsUnspecified() {
		if !listening.IP.IsLoopback() {
			places.Network = append(places.Network, places.Local)
		}
		return places
	}
	places.Local = at(net.IPv4(127, 0, 0, 1))
	own = slices.DeleteFunc(own, func(ip net.IP) bool { return ip.To4() == nil || !ip.IsGlobalUnicast() })
	// Routers hand out 192.168 and 10; 172 is more often a virtual machine's.
	rank := func(ip net.IP) int { return slices.Index([]byte{172, 10, 192}, ip.To4()[0]) }
	slices.SortStableFunc(own, func(a, b net.IP) int { return rank(b) - rank(a) })
	for _, ip := range own {
		places.Network = append(places.Network, at(ip))
	}
	return places
}

// QRCode draws a text for a terminal, two rows to a line. The light squares are
// the ink, which suits a dark terminal; with colours it suits any.
func QRCode(text string, colours bool) (string, error) {
	code, err := qr.Encode(text, qr.M)
	if err != nil {
		return "", err
	}
	const margin = 4
	halves := map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}
	var picture strings.Builder
	for y := -margin; y < code.Size+margin; y += 2 {
		if colours {
			picture.WriteString("\x1b[97;40m")
		}
		for x := -margin; x < code.Size+margin; x++ {
			picture.WriteString(halves[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		if colours {
			picture.WriteString("\x1b[0m")
		}
		picture.WriteByte('\n')
	}
	return picture.String(), nil
}
