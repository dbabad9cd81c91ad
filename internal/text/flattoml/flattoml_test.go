package flattoml

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func flattened(key string, value any) (pairs []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			pairs = append(pairs, flattened(key+"."+name, inner)...)
		}
	case []any:
		for _, table := range value {
			pairs = append(append(pairs, key+"="), flattened(key, table)...)
		}
	default:
		pairs = append(pairs, fmt.Sprint(key, "=", value))
	}
	return pairs
}

// The decoder also refuses a key that comes twice, which the parser lets pass.
func TestEveryBuiltInFileReadsAsTheDecoderReadsIt(t *testing.T) {
	for _, pattern := range []string{"../locales/*/*.toml", "../../coach/lessons/*.toml"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Error("no file is", pattern)
		}
		for _, path := range paths {
			var decoded map[string]any
			data, _ := os.ReadFile(path)
			if err := toml.Unmarshal(data, &decoded); err != nil {
				t.Fatal(path, err)
			}
			var got []string
			for key, value := range Pairs(os.DirFS(filepath.Dir(path)), filepath.Base(path)) {
				got = append(got, "."+key+"="+value)
			}
			slices.Sort(got)
			if want := slices.Sorted(slices.Values(flattened("", decoded))); !slices.Equal(got, want) {
				t.Errorf("%s reads as %q, want %q", path, got, want)
			}
		}
	}
}
