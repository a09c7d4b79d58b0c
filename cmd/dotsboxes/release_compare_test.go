package main_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// clockSlack is how many milliseconds a game's clock may be from the recorded
// one. It is below the increments in the transcripts, so a lost one shows.
const clockSlack = 50_000

// rules say how an answer may differ from the release's, beyond having new fields.
type rules struct {
	vary   []string       // fields that keep only their shape
	grow   []string       // lists that may gain entries
	mask   *regexp.Regexp // text of a command's output that is left out
	stream string         // "exact", "until FIELD" or "any-order"
}

func (r rules) masked(text string) string {
	if r.mask == nil {
		return text
	}
	return r.mask.ReplaceAllString(text, "…")
}

// compareAnswers returns the first promise that got breaks, or "". So do the
// other comparisons.
func (r rules) compareAnswers(want, got []string) string {
	if len(want) != len(got) {
		return fmt.Sprintf("the release answered\n%.2000s\nand today's answer is\n%.2000s", strings.Join(want, "\n"), strings.Join(got, "\n"))
	}
	for i, line := range want {
		problem := r.compareLine(line, got[i])
		matches := func(other string) bool { return r.compareLine(line, other) == "" }
		if problem != "" && (r.stream != "any-order" || !slices.ContainsFunc(got, matches)) {
			return problem
		}
	}
	return ""
}

func (r rules) compareLine(want, got string) string {
	var wanted, found any
	if json.Unmarshal([]byte(want), &wanted) != nil || json.Unmarshal([]byte(got), &found) != nil {
		wanted, found = want, got
	}
	return r.compare("reply", wanted, found, false)
}

func (r rules) compare(path string, want, got any, shapeOnly bool) string {
	named := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(path, "."+name) })
	}
	shapeOnly = shapeOnly || named(r.vary...)
	changed := fmt.Sprintf("%s was %#v, and is %#v", path, want, got)
	if reflect.TypeOf(want) != reflect.TypeOf(got) {
		return changed
	}
	switch want := want.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(want)) {
			value, ok := got.(map[string]any)[name]
			if !ok {
				return path + "." + name + " is missing"
			}
			if problem := r.compare(path+"."+name, want[name], value, shapeOnly); problem != "" {
				return problem
			}
		}
		// These are keyed by line or box, so a new key is no new field.
		if !shapeOnly && named("presetBoxes", "gives", "exact", "comments") && len(want) != len(got.(map[string]any)) {
			return changed
		}
		return ""
	case []any:
		return r.compareLists(path, want, got.([]any), shapeOnly, named(r.grow...))
	case float64:
		if named("clock.blue", "clock.red") && math.Abs(want-got.(float64)) < clockSlack {
			return ""
		}
	}
	if shapeOnly || want == got {
		return ""
	}
	return changed
}

func (r rules) compareLists(path string, want, got []any, shapeOnly, grows bool) string {
	if len(got) != len(want) && !shapeOnly && (!grows || len(got) < len(want)) {
		return fmt.Sprintf("%s had %d entries, and has %d", path, len(want), len(got))
	}
	for i := range min(len(want), len(got)) {
		compare := func(entry any) string { return r.compare(fmt.Sprintf("%s[%d]", path, i), want[i], entry, shapeOnly) }
		problem := compare(got[i])
		if problem != "" && (!grows || !slices.ContainsFunc(got, func(entry any) bool { return compare(entry) == "" })) {
			return problem
		}
	}
	return ""
}

// A comparison that let everything pass would leave TestReleases green for ever.
func TestReleaseComparison(t *testing.T) {
	r := rules{vary: []string{"guess"}, grow: []string{"lessons"}}
	for _, c := range []struct {
		want, got string
		kept      bool
	}{
		{`{"a":{"b":1}}`, `{"a":{"b":1,"new":2}}`, true},
		{`{"a":{"b":1}}`, `{"a":{"B":1}}`, false},
		{`{"a":[1]}`, `{"a":[2]}`, false},
		{`{"a":[1]}`, `{"a":[1,2]}`, false},
		{`{"a":[]}`, `{"a":null}`, false},
		{`{"gives":{}}`, `{"gives":{"b1":1}}`, false},
		{`{"guess":{"chance":0.5}}`, `{"guess":{"chance":0.6}}`, true},
		{`{"guess":{"chance":0.5}}`, `{"guess":{"chance":"even"}}`, false},
		{`{"guess":{"chance":0.5}}`, `{"guess":{}}`, false},
		{`{"lessons":[1,3]}`, `{"lessons":[1,2,3]}`, true},
		{`{"lessons":[1,3]}`, `{"lessons":[1,2,4]}`, false},
		{`{"clock":{"red":120000}}`, `{"clock":{"red":118000}}`, true},
		{`{"clock":{"red":120000}}`, `{"clock":{"red":60000}}`, false},
		{"exit 0", "exit 1", false},
	} {
		if problem := r.compareLine(c.want, c.got); (problem == "") != c.kept {
			t.Errorf("%s against %s: %q", c.got, c.want, problem)
		}
	}
}
