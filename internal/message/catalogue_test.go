package message

import (
	"encoding/json"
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

	"github.com/dotsboxes/dotsboxes/locales"
)

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// catalogue returns each entry's forms. One that is no plural has one, under "".
func catalogue(t *testing.T) map[string]map[string]string {
	data, err := locales.Files.ReadFile("en.json")
	var raw map[string]json.RawMessage
	if err != nil || json.Unmarshal(data, &raw) != nil {
		t.Fatal("the catalogue cannot be read", err)
	}
	entries := map[string]map[string]string{}
	for id, entry := range raw {
		var text string
		var forms map[string]string
		if json.Unmarshal(entry, &text) == nil {
			forms = map[string]string{"": text}
		} else if err := json.Unmarshal(entry, &forms); err != nil {
			t.Fatal(id, err)
		}
		entries[id] = forms
	}
	return entries
}

func argumentsOf(forms map[string]string) []string {
	names := map[string]bool{}
	for form, text := range forms {
		if form != "" {
			names["count"] = true
		}
		for _, found := range placeholder.FindAllStringSubmatch(text, -1) {
			names[found[1]] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// The page fills in placeholders itself, and knows no more of Go's templates.
func TestTheCatalogueIsPlain(t *testing.T) {
	for id, forms := range catalogue(t) {
		if names := strings.Join(slices.Sorted(maps.Keys(forms)), " "); len(forms) == 0 || names != "" && names != "one other" {
			t.Errorf("%s has the forms %q, not one and other", id, names)
		}
		for _, text := range forms {
			if rest := placeholder.ReplaceAllString(text, "_"); text == "" || strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
				t.Errorf("%s is empty, or has more template syntax than {{.name}}: %q", id, text)
			}
		}
	}
}

// A maker is New, or a function that passes its last two parameters on to a maker.
type maker struct{ dir, name string } // dir is "" if it is exported

func makerNamed(dir, name string) maker {
	if token.IsExported(name) {
		dir = ""
	}
	return maker{dir, name}
}

func callee(dir string, call *ast.CallExpr) maker {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		if f.Name != "New" {
			return makerNamed(dir, f.Name)
		}
	case *ast.SelectorExpr:
		if f.Sel.Name != "New" || nameOf(f.X) == "message" {
			return makerNamed(dir, f.Sel.Name)
		}
	}
	return maker{}
}

func nameOf(e ast.Expr) string {
	if id, ok := e.(*ast.Ident); ok {
		return id.Name
	}
	return ""
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

type site struct {
	dir    string
	within *ast.FuncDecl // nil outside functions
	call   *ast.CallExpr
}

// callSites lists every call in the project's source, apart from its tests.
func callSites(t *testing.T, files *token.FileSet) (sites []site) {
	visit := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			within, _ := decl.(*ast.FuncDecl)
			for node := range ast.Preorder(decl) {
				if call, ok := node.(*ast.CallExpr); ok {
					sites = append(sites, site{filepath.Dir(name), within, call})
				}
			}
		}
		return nil
	}
	for _, top := range []string{"cmd", "internal", "tools"} {
		if err := filepath.WalkDir(filepath.Join("..", "..", top), visit); err != nil {
			t.Fatal(err)
		}
	}
	return sites
}

// findMakers gives the place of the ID among each maker's parameters.
func findMakers(sites []site) map[maker]int {
	makers := map[maker]int{{name: "New"}: 0}
	for known := 0; known < len(makers); {
		known = len(makers)
		for _, s := range sites {
			at, ok := makers[callee(s.dir, s.call)]
			if !ok || s.within == nil || !s.call.Ellipsis.IsValid() || len(s.call.Args) != at+2 {
				continue
			}
			var params []string
			for _, field := range s.within.Type.Params.List {
				for _, name := range field.Names {
					params = append(params, name.Name)
				}
			}
			if id := len(params) - 2; id >= 0 && params[id] == nameOf(s.call.Args[at]) && params[id+1] == nameOf(s.call.Args[at+1]) {
				makers[makerNamed(s.dir, s.within.Name.Name)] = id
			}
		}
	}
	return makers
}

func TestLiteralMessagesFitTheCatalogue(t *testing.T) {
	files := token.NewFileSet()
	entries, sites := catalogue(t), callSites(t, files)
	makers, checked := findMakers(sites), map[string]bool{}
	for _, s := range sites {
		at, ok := makers[callee(s.dir, s.call)]
		if !ok || len(s.call.Args) <= at {
			continue
		}
		id, ok := literal(s.call.Args[at])
		if !ok {
			continue // a composed ID is rendered by its own package's tests
		}
		checked[id] = true
		var names []string
		args := s.call.Args[at+1:]
		for pair := range slices.Chunk(args, 2) {
			name, _ := literal(pair[0])
			names = append(names, name)
		}
		slices.Sort(names)
		switch place, want := files.Position(s.call.Pos()), argumentsOf(entries[id]); {
		case entries[id] == nil:
			t.Errorf("%s: %s is not in the catalogue", place, id)
		case !s.call.Ellipsis.IsValid() && (len(args)%2 == 1 || !slices.Equal(names, want)):
			t.Errorf("%s: %s is given %q, but takes %q", place, id, names, want)
		}
	}
	if !checked["refusal.no-network"] || !checked["refusal.not-your-turn"] { // by New, and through two other makers
		t.Errorf("only %d messages were found in the source", len(checked))
	}
}
