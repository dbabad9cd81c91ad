// Package flattoml reads the program's built-in TOML files as a list of keys and values.
// It uses go-toml's parser alone: the decoder, and the maps that it builds, would be half a megabyte at launch.
package flattoml

import (
	"io/fs"
	"iter"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

// parsers are reused, as one is larger than most files.
var parsers = sync.Pool{New: func() any { return new(unstable.Parser) }}

// Pairs gives each key in full, such as "table.key", and its value. The start of a [[table]] is its name, with no value.
// A missing file has none. The files are tested, so a bad one is a panic.
func Pairs(files fs.FS, path string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		data, _ := fs.ReadFile(files, path)
		parser := parsers.Get().(*unstable.Parser)
		defer parsers.Put(parser)
		var table []byte
		for parser.Reset(data); parser.NextExpression(); {
			line := parser.Expression()
			if line.Kind == unstable.KeyValue {
				if !yield(string(withKey(table, line)), string(line.Value().Data)) {
					return
				}
			} else if table = withKey(table[:0], line); line.Kind == unstable.ArrayTable && !yield(string(table), "") {
				return
			}
		}
		if err := parser.Error(); err != nil {
			panic(path + ": " + err.Error())
		}
	}
}

func withKey(name []byte, line *unstable.Node) []byte {
	for parts := line.Key(); parts.Next(); {
		if len(name) > 0 {
			name = append(name, '.')
		}
		name = append(name, parts.Node().Data...)
	}
	return name
}
