package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAPuzzleWithOtherRulesIsDrawnAndNeverTakenForAClassicOne(t *testing.T) {
	const code = "MSP2-SR10J1R60C6A6SRB9ZRFK66XEY119W5DPFG050087G007GG05000"
	drawn := run("", "generate", "--puzzle", "`"+code+"`.").stdout
	for _, want := range []string{code, "The cells marked b hold 2 mines.", "      2v 1v 2v 2v 1v\n2> #  #  #  #  #  b  b\n"} {
		if !strings.Contains(drawn, want) {
			t.Errorf("it lacks %q:\n%s", want, drawn)
		}
	}
	expectJSON(t, run("", "generate", "--puzzle", code, "--json").stdout, `{"rules": ["lines", "colours"], "mines": 12}`)
	for cause, r := range map[string]result{
		"no classic position": run(drawn, "analyze", "-"),
		"cannot be saved":     run("", "generate", "--puzzle", code, "-o", filepath.Join(t.TempDir(), "a.mine")),
		`no rule "liar"`:      run("", "generate", "--rules", "lines,liar", "--rating", "1000"),
		"cannot be combined":  run("", "generate", "--rules", "cross,knight", "--rating", "1000"),
		"needs --rating":      run("", "generate", "--rules", "lines"),
		"--seed cannot":       run("", "generate", "--book", "--seed", "1"),
	} {
		if r.stdout != "" || !strings.Contains(r.stderr, cause) {
			t.Errorf("%s: %+v", cause, r)
		}
	}
}
