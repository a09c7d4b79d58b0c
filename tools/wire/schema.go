package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const project = "github.com/dotsboxes/dotsboxes"

type schema = jsonschema.Schema

// limits are the page's constants. In descriptions, their Go names become their values.
var limits = map[string]int{
	"MaxSide": game.MaxSide, "MaxStrength": wire.MaxStrength, "DefaultStrength": wire.DefaultStrength,
	"MaxRecordBytes": wire.MaxRecordBytes, "MaxName": wire.MaxName, "MinSecret": wire.MinSecret, "MaxPeeks": wire.MaxPeeks,
	"MaxMinutes": wire.MaxMinutes, "MaxIncrement": wire.MaxIncrement, "MaxQRBytes": wire.MaxQRBytes, "MaxListed": wire.MaxListed,
	"CodeLength": wire.CodeLength, "PassLength": wire.PassLength, "MaxPupils": wire.MaxPupils, "MaxDays": wire.MaxDays,
	"MaxDepth": wire.MaxDepth, "MaxTreeMoves": wire.MaxTreeMoves, "MaxGames": wire.MaxGames,
}

// spelt holds the values of the types that only spell others, and so have no constants.
var spelt = map[string]string{
	"Colour": "blue red", "Owner": "blue red nobody",
	"AnyColour": "blue red green orange", "AnyOwner": "blue red green orange nobody", "Turn": "blue red green orange over", "Side": "blue red random",
	"Start": fmt.Sprint(game.American, game.Icelandic, game.Swedish), "Level": strings.Trim(fmt.Sprint(wire.Levels), "[]"),
}

func ref(name string) *schema { return &schema{Ref: "#/$defs/" + name} }

func anyOf(choices ...*schema) *schema { return &schema{AnyOf: choices} }

func byNumber(value *schema) *schema {
	return &schema{Type: "object", PropertyNames: &schema{Pattern: "^[0-9]+$"}, AdditionalProperties: value}
}

// schemas describes every type on the wire, by its name.
func schemas() jsonschema.Definitions {
	defs := jsonschema.Definitions{}
	r := &jsonschema.Reflector{AllowAdditionalProperties: true} // replies may gain fields
	r.Mapper = func(t reflect.Type) *schema {
		switch {
		case t == reflect.TypeFor[wire.Opponent]():
			defs[t.Name()] = anyOf(r.Mapper(reflect.TypeFor[wire.Level]()), &schema{Type: "string", Pattern: "^" + wire.BotPrefix})
			defs[t.Name()].Description = r.CommentMap[t.PkgPath()+"."+t.Name()]
			return ref(t.Name())
		case t.Kind() == reflect.String && t.PkgPath() != "":
			values, meanings := valuesOf(t)
			defs[t.Name()] = &schema{Type: "string", Enum: values, Description: r.CommentMap[t.PkgPath()+"."+t.Name()] + meanings}
			return ref(t.Name())
		case t == reflect.TypeFor[[]*wire.State]():
			return &schema{Type: "array", Items: anyOf(ref("State"), &schema{Type: "null"})}
		case t == reflect.TypeFor[map[int]string]():
			return byNumber(&schema{Type: "string"})
		case t == reflect.TypeFor[map[int]wire.Glyph]():
			return byNumber(r.Mapper(t.Elem()))
		}
		return nil
	}
	for _, dir := range []string{"internal/message", "internal/game", "internal/wire"} {
		check(r.AddGoComments(project, dir, jsonschema.WithFullComment()))
	}
	for key, text := range r.CommentMap {
		for name, value := range limits {
			text = strings.ReplaceAll(text, name, fmt.Sprint(value))
		}
		r.CommentMap[key] = strings.ReplaceAll(text, "\n", " ")
	}
	for _, root := range []any{wire.Failure{}, wire.Hello{}, wire.ClientMessage{}, wire.ServerMessage{}, wire.ClassHello{}, wire.ClassRequest{}, wire.ClassNews{}, message.Text{}} {
		maps.Copy(defs, r.Reflect(root).Definitions)
	}
	for _, c := range wire.Calls {
		maps.Copy(defs, r.ReflectFromType(c.Reply).Definitions)
		maps.Copy(defs, r.ReflectFromType(c.Request).Definitions)
	}
	defs["Message"].Properties.Value("args").AdditionalProperties = anyOf(&schema{Type: "number"}, &schema{Type: "string"}, ref("Message"), ref("Text"))
	refineSpec(defs)
	return defs
}

// refineSpec says what package game, which is below wire, cannot: which fields
// are enumerated, and that a request may leave out the moves, which a view never does.
func refineSpec(defs jsonschema.Definitions) {
	spec := defs["Spec"]
	for field, name := range map[string]string{"start": "Start", "turn": "AnyColour"} {
		p := spec.Properties.Value(field)
		p.Type, p.Ref = "", ref(name).Ref
	}
	defs["SpecInput"] = &schema{Type: "object", Description: spec.Description, Properties: spec.Properties, Required: []string{"size"}}
	spec.Description = "A Spec is a SpecInput that lists its moves, even if there are none."
	for _, c := range wire.Calls {
		if p, ok := defs[c.Request.Name()].Properties.Get("game"); ok {
			p.Ref = ref("SpecInput").Ref
		}
	}
}

// valuesOf reads a string type's constants from the source, and lists their comments.
func valuesOf(t reflect.Type) (values []any, meanings string) {
	for v := range strings.FieldsSeq(spelt[t.Name()]) {
		values = append(values, v)
	}
	names, _ := filepath.Glob("." + strings.TrimPrefix(t.PkgPath(), project) + "/*.go") // the pattern is well formed
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		check(err)
		for node := range ast.Preorder(file) {
			if c, ok := node.(*ast.ValueSpec); ok && fmt.Sprint(c.Type) == t.Name() && c.Values != nil {
				value := strings.Trim(c.Values[0].(*ast.BasicLit).Value, `"`)
				values = append(values, value)
				if c.Comment != nil {
					meanings += fmt.Sprintf("\n- `%s`: %s", value, strings.TrimSpace(c.Comment.Text()))
				}
			}
		}
	}
	return values, meanings
}
