package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// forms are a message's wordings by plural form, or its only one under "".
type forms map[string]string

func (f forms) isPlural() bool { return f["other"] != "" }

func (f forms) placeholders() []string { return placeholders(f[""]+f["other"], f.isPlural()) }

func catalogueOf(code string) map[string]forms {
	all := make(map[string]forms)
	for _, name := range entries("locales/" + code) {
		for key, wording := range readTopic(code, name) {
			id, form := name+"."+key, strings.TrimPrefix(filepath.Ext(key), ".")
			if slices.Contains(formNames[:], form) {
				id = strings.TrimSuffix(id, "."+form)
			} else {
				form = ""
			}
			if all[id] == nil {
				all[id] = forms{}
			}
			all[id][form] = wording
		}
	}
	return all
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// placeholders returns the names that a message needs. One with plural forms needs Count, even if it does not show it.
func placeholders(template string, isPlural bool) []string {
	names := map[string]bool{}
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names[match[1]] = true
	}
	if isPlural {
		names["Count"] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// inspectSource visits the program's own code, tests left out.
func inspectSource(t *testing.T, visit func(where token.Position, node ast.Node)) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()), node)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stringOf(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	value, _ := strconv.Unquote(literal.Value)
	return value
}

// An id is written whole, or as a prefix ending in a dot to which a name is added.
func TestTheCodeAndTheCatalogueHaveTheSameIDs(t *testing.T) {
	source := catalogueOf(English)
	unused := maps.Clone(source)
	looksLikeID := regexp.MustCompile(`^(` + strings.Join(entries("locales/en"), "|") + `)\.[a-z0-9_.-]*$`)
	inspectSource(t, func(where token.Position, node ast.Node) {
		literal := stringOf(node)
		if !looksLikeID.MatchString(literal) {
			return
		}
		found := false
		for id := range source {
			if id == literal || strings.HasSuffix(literal, ".") && strings.HasPrefix(id, literal) {
				found = true
				delete(unused, id)
			}
		}
		if !found {
			t.Errorf("%v: there is no message %q", where, literal)
		}
	})
	for id := range unused {
		t.Errorf("nothing uses the message %q", id)
	}
}

// This holds any function that takes an id and then values, so a wrapper of Get is checked too.
func TestEachCallFillsItsPlaceholders(t *testing.T) {
	source := catalogueOf(English)
	inspectSource(t, func(where token.Position, node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || call.Ellipsis.IsValid() {
			return
		}
		for i, argument := range call.Args {
			id := stringOf(argument)
			message := source[id]
			if message == nil {
				continue
			}
			var given []string
			for j := i + 1; j+1 < len(call.Args); j += 2 {
				if name := stringOf(call.Args[j]); name != "" && source[name] == nil {
					given = append(given, name)
				}
			}
			slices.Sort(given)
			if want := message.placeholders(); !slices.Equal(given, want) {
				t.Errorf("%v: %s is given %v, and needs %v", where, id, given, want)
			}
		}
	})
}

func TestEveryLanguageHasTheEnglishIDsPlaceholdersAndPluralForms(t *testing.T) {
	source := catalogueOf(English)
	for _, code := range Languages() {
		translated := catalogueOf(code)
		for id := range translated {
			if source[id] == nil {
				t.Errorf("%s: English has no %s", code, id)
			}
		}
		for id, original := range source {
			if translated[id] == nil {
				t.Errorf("%s lacks %s", code, id)
			} else {
				checkTranslation(t, code, id, original, translated[id])
			}
		}
	}
}

func checkTranslation(t *testing.T, code, id string, source, message forms) {
	for _, wording := range message {
		if got, want := placeholders(wording, source.isPlural()), source.placeholders(); !slices.Equal(got, want) {
			t.Errorf("%s: %s has the placeholders %v, not %v", code, id, got, want)
		}
		if strings.Contains(placeholder.ReplaceAllString(wording, ""), "{{") {
			t.Errorf("%s: %s has a malformed placeholder", code, id)
		}
	}
	for _, count := range []int{0, 1, 2, 5, 11, 21, 100, 1_000_000} {
		form := formNames[plural.Cardinal.MatchPlural(language.Make(code), count, 0, 0, 0, 0)]
		if message[""] == "" && message[form] == "" {
			t.Errorf("%s: %s lacks the form %q", code, id, form)
		}
	}
}

func TestCountsChooseTheirFormAndValuesStayText(t *testing.T) {
	messages := topic{"mines.one": "{{.Count}} mine in {{.Name}}", "mines.other": "{{.Count}} mines in {{.Name}}"}
	for count, want := range map[int]string{0: "0 mines in {{.Count}}", 1: "1 mine in {{.Count}}", -1: "-1 mine in {{.Count}}", 21: "21 mines in {{.Count}}"} {
		message, _ := messages.find("mines", language.English, count)
		if got := fill(message, []any{"Count", count, "Name", "{{.Count}}"}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
