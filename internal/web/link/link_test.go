package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

type content struct {
	Text string `json:"text"`
}

func code(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Code
}

func TestASlipNeverOpensAnotherTask(t *testing.T) {
	want := content{"end a + b >= 77 # две кучи"}
	token, _ := Pack(want)
	for i := range token {
		for _, letter := range "AQgw0_-!" {
			if got, err := Unpack[content](token[:i] + string(letter) + token[i+1:]); err == nil && got != want {
				t.Errorf("with %c at %d it opens %q", letter, i, got.Text)
			}
		}
		if _, err := Unpack[content](token[:i]); code(err) != "damaged-link" {
			t.Errorf("cut at %d: %v", i, err)
		}
	}
	if _, err := Unpack[content]("2" + token[1:]); code(err) != "newer-link" {
		t.Errorf("a later version: %v", err)
	}
}

func TestSizeIsBounded(t *testing.T) {
	if _, err := Pack(content{strings.Repeat("a", MaxUnpacked)}); code(err) != "link-too-long" {
		t.Errorf("packing too much: %v", err)
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression)
	w.Write(make([]byte, 10<<20))
	w.Close()
	token := "1" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if _, err := Unpack[content](token); len(token) > MaxPacked || code(err) != "link-too-long" {
		t.Errorf("unpacking 10 MB from %d bytes: %v", len(token), err)
	}
}

func FuzzUnpack(f *testing.F) {
	token, _ := Pack(content{"move +1"})
	f.Add(token)
	f.Add("1AAAA")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Unpack[content](text); err != nil && !strings.Contains(code(err), "link") {
			t.Errorf("%v is not an error of a link", err)
		}
		want := content{strings.ToValidUTF8(text, "")}
		if token, err := Pack(want); err == nil {
			if got, err := Unpack[content](token); got != want {
				t.Errorf("%q comes back as %q, %v", want.Text, got.Text, err)
			}
		}
	})
}
