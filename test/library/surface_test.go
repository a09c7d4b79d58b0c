// Package library_test holds the public packages to their promises, from outside.
package library_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../.."
	module = "github.com/dotsboxes/dotsboxes"
)

var packages = []string{"engine", "game", "record"}

// A line of surface.txt is a promise: add to the file, but never change or remove one.
func TestTheSurfaceIsAsPromised(t *testing.T) {
	var got []string
	for _, name := range packages {
		files, _ := filepath.Glob(filepath.Join(root, name, "*.go"))
		for _, file := range files {
			if !strings.HasSuffix(file, "_test.go") {
				for _, line := range exports(t, file) {
					got = append(got, "pkg "+name+", "+line)
				}
			}
		}
	}
	promised := strings.Split(strings.TrimSpace(readFile(t, "surface.txt")), "\n")
	for _, line := range promised {
		if !slices.Contains(got, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range got {
		if !slices.Contains(promised, line) {
			t.Errorf("not in surface.txt: %s", line)
		}
	}
}

// exports describes all that a file exports, and fails if an internal package shows in any of it.
func exports(t *testing.T, name string) (lines []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Name.IsExported() {
				lines = append(lines, function(decl))
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				lines = append(lines, declared(decl.Tok, spec)...)
			}
		}
	}
	for _, spec := range file.Imports {
		from := strings.Trim(spec.Path.Value, `"`)
		local := path.Base(from)
		if spec.Name != nil {
			local = spec.Name.Name
		}
		for _, line := range lines {
			if strings.Contains(from, "/internal/") && strings.Contains(line, local+".") {
				t.Errorf("%s shows in %s", from, line)
			}
		}
	}
	return lines
}

func function(decl *ast.FuncDecl) string {
	signature := fmt.Sprintf("%s(%s)", decl.Name, typesOf(decl.Type.Params))
	if decl.Type.Results != nil {
		signature += " (" + typesOf(decl.Type.Results) + ")"
	}
	if decl.Recv != nil {
		return "method (" + typesOf(decl.Recv) + ") " + signature
	}
	return "func " + signature
}

func typesOf(fields *ast.FieldList) string {
	var list []string
	for _, field := range fields.List {
		list = append(list, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
	}
	return strings.Join(list, ", ")
}

func declared(kind token.Token, spec ast.Spec) (lines []string) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for i, name := range spec.Names {
			if name.IsExported() {
				lines = append(lines, value(kind, spec, i))
			}
		}
	case *ast.TypeSpec:
		if spec.Name.IsExported() {
			return typeLines(spec)
		}
	}
	return lines
}

func value(kind token.Token, spec *ast.ValueSpec, i int) string {
	line := fmt.Sprint(kind, " ", spec.Names[i])
	if spec.Type != nil {
		line += " " + types.ExprString(spec.Type)
	}
	if i >= len(spec.Values) {
		return line
	}
	if call, ok := spec.Values[i].(*ast.CallExpr); ok { // an error's words are no promise
		return line + " from " + types.ExprString(call.Fun)
	}
	return line + " = " + types.ExprString(spec.Values[i])
}

func typeLines(spec *ast.TypeSpec) []string {
	start := "type " + spec.Name.Name + " "
	if spec.Assign.IsValid() {
		start += "= "
	}
	s, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{start + types.ExprString(spec.Type)}
	}
	lines := []string{start + "struct"}
	for _, field := range s.Fields.List {
		if len(field.Names) == 0 {
			lines = append(lines, start+"struct, embedded "+types.ExprString(field.Type))
		}
		for _, name := range field.Names {
			if name.IsExported() {
				lines = append(lines, start+"struct, "+name.Name+" "+types.ExprString(field.Type))
			}
		}
	}
	return lines
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}
