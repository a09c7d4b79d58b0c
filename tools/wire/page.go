package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// declarations writes the schemas in TypeScript. (openapi-typescript needs the
// API of TypeScript 5, which later versions lack.)
func declarations(defs jsonschema.Definitions) (out string) {
	for _, name := range slices.Sorted(maps.Keys(defs)) {
		out += fmt.Sprintf("%sexport type %s = %s;\n\n", comment("", defs[name].Description), name, typeOf(defs[name]))
	}
	out += "export interface Calls {\n"
	for _, c := range wire.Calls {
		out += fmt.Sprintf("%s  %q: { request: %s; reply: %s };\n", comment("  ", c.Summary), c.Name, c.Request.Name(), c.Reply.Name())
	}
	return out + "}\n"
}

func typeOf(s *schema) string {
	switch {
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Enum != nil:
		return union(s.Enum, marshal)
	case s.AnyOf != nil:
		return union(s.AnyOf, typeOf)
	case s.Items != nil:
		return "Array<" + typeOf(s.Items) + ">"
	case s.AdditionalProperties != nil:
		return "{ [key: string]: " + typeOf(s.AdditionalProperties) + " }"
	case s.Pattern != "": // ours give only how a string begins
		return "`" + strings.TrimPrefix(s.Pattern, "^") + "${string}`"
	case s.Type == "integer":
		return "number"
	case s.Type != "object":
		return s.Type
	case s.Properties.Len() == 0:
		return "Record<string, never>"
	}
	var fields strings.Builder
	for name, p := range s.Properties.FromOldest() {
		if !slices.Contains(s.Required, name) {
			name += "?"
		}
		fmt.Fprintf(&fields, "%s  %s: %s;\n", comment("  ", p.Description), name, typeOf(p))
	}
	return "{\n" + fields.String() + "}"
}

func union[T any](choices []T, write func(T) string) string {
	var types []string
	for _, choice := range choices {
		types = append(types, write(choice))
	}
	return cmp.Or(strings.Join(types, " | "), "never")
}

func comment(indent, text string) string {
	if text == "" {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(text, "\n", "\n * ") + " */\n"
}

func constants(defs jsonschema.Definitions) (out string) {
	export := func(name, kind string, value any) {
		out += fmt.Sprintf("/** @type {%s} */\nexport const %s = %s;\n\n", kind, name, marshal(value))
	}
	for _, name := range slices.Sorted(maps.Keys(limits)) {
		export(strings.ToLower(name[:1])+name[1:], "number", limits[name])
	}
	export("levels", `import("./wire.js").Level[]`, defs["Level"].Enum)
	export("starts", `import("./wire.js").Start[]`, defs["Start"].Enum)
	export("mistakeKinds", `import("./wire.js").MistakeKind[]`, defs["MistakeKind"].Enum)
	fields := object{}
	for _, c := range wire.Calls {
		fields[c.Name] = append([]string{}, defs[c.Reply.Name()].Required...)
	}
	out += "// The fields that each call's reply always has, by which the page tells it from a proxy's.\n"
	export("replyFields", `Record<keyof import("./wire.js").Calls, string[]>`, fields)
	return strings.TrimSuffix(out, "\n")
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// catalogue gives the names of each message's arguments.
func catalogue() string {
	data, err := os.ReadFile("locales/en.json")
	check(err)
	var entries map[string]json.RawMessage
	check(json.Unmarshal(data, &entries))
	var fields strings.Builder
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		args := map[string]bool{}
		for _, found := range placeholder.FindAllSubmatch(entries[id], -1) {
			args[string(found[1])] = true
		}
		if entries[id][0] == '{' { // plural forms
			args["count"] = true
		}
		fmt.Fprintf(&fields, "  %q: %s;\n", id, union(slices.Sorted(maps.Keys(args)), strconv.Quote))
	}
	return "export interface Messages {\n" + fields.String() + "}\n"
}
