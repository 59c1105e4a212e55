// Package link packs what a page shows into one part of its address, so that
// the page opens again on any server and in every later release.
//
// A token is the digit of its version, then unpadded URL-safe Base64 of a JSON
// object compressed with DEFLATE and followed by the object's CRC-32, high byte
// first. The checksum makes sure that a link with a slip in it never opens as
// another task.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"sync"

	"github.com/strateg/strateg/internal/fault"
)

const version = '1'

// The limits of a token, and of the object in it, in bytes.
const (
	MaxPacked   = 30_000
	MaxUnpacked = 128 << 10
)

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestCompression) // the level is valid
	return w
}}

// Pack returns the token of a struct that encoding/json can write.
func Pack[T any](content T) (string, error) {
	var object, packed bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(content); err != nil {
		return "", err
	}
	data := bytes.TrimSpace(object.Bytes())
	if len(data) > MaxUnpacked {
		return "", tooLong()
	}
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(data) // a buffer takes everything
	_ = compressor.Close()
	checked := binary.BigEndian.AppendUint32(packed.Bytes(), crc32.ChecksumIEEE(data))
	token := string(version) + base64.RawURLEncoding.EncodeToString(checked)
	if len(token) > MaxPacked {
		return "", tooLong()
	}
	return token, nil
}

// Unpack reads a token. Anyone can make one, so the caller must check the
// values as it would those of a form.
func Unpack[T any](token string) (content T, err error) {
	switch {
	case len(token) > MaxPacked:
		return content, tooLong()
	case token != "" && token[0] > version && token[0] <= '9':
		return content, fault.New("newer-link", "This link was made by a later release. Update Strateg.", "Эта ссылка создана более новой версией. Обновите Strateg.")
	case token == "" || token[0] != version:
		return content, Damaged()
	}
	packed, err := base64.RawURLEncoding.DecodeString(token[1:])
	end := len(packed) - crc32.Size
	if err != nil || end < 0 {
		return content, Damaged()
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed[:end])), MaxUnpacked+1))
	if len(data) > MaxUnpacked {
		return content, tooLong()
	}
	isWhole := err == nil && crc32.ChecksumIEEE(data) == binary.BigEndian.Uint32(packed[end:])
	if !isWhole || json.Unmarshal(data, &content) != nil {
		return content, Damaged()
	}
	return content, nil
}

// Damaged returns the error of a link that does not hold what it should.
func Damaged() *fault.Error {
	return fault.New("damaged-link", "The link is damaged. Check that it was copied whole.", "Ссылка повреждена. Проверьте, что она скопирована целиком.")
}

func tooLong() *fault.Error {
	return fault.Limit("link-too-long", "This is too long to fit in a link. The command line has no such limit.",
		"Это не помещается в ссылку. В командной строке такого ограничения нет.")
}
