package learn

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/locales"
)

// numberWords are the words that stand for numbers, by catalogue. Each catalogue
// needs its own, in lower case. A parity stands for its remainder.
var numberWords = map[string]map[string]int{
	"en.json": {
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
		"both": 2, "third": 3, "fourth": 4, "even": 0, "odd": 1, "no": none,
	},
}

// none marks a word that means 0 in a claim, and is an ordinary word outside one.
const none = -1

// A language is a catalogue as it is written, with its claims.
type language struct {
	file    string
	entries map[string]any
}

func languageOf(file string) language {
	entries := map[string]any{}
	return must(language{file, entries}, json.Unmarshal(must(locales.Files.ReadFile(file)), &entries))
}

func (lang language) text(m *message.Message) string {
	text, _ := lang.entries[m.Kind].(string)
	return text
}

var wordPattern = regexp.MustCompile(`\d+|\pL+`)

// numbers lists those in a text, whether in digits or in words.
func (lang language) numbers(text string, claimed bool) (numbers []int) {
	for _, word := range wordPattern.FindAllString(strings.ToLower(text), -1) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if n, ok := numberWords[lang.file][word]; ok && (claimed || n != none) {
			numbers = append(numbers, max(n, 0))
		}
	}
	return numbers
}

// facts lists those that a text claims, in order of name.
func facts(text string) (names []string) {
	for _, claim := range message.Claim.FindAllStringSubmatch(text, -1) {
		names = append(names, claim[2])
	}
	slices.Sort(names)
	return names
}

// faults lists a text's false claims, and its numbers that are part of no claim.
func (w witness) faults(lang language, text string) (faults []string) {
	for _, claim := range message.Claim.FindAllStringSubmatch(text, -1) {
		fact, line, _ := strings.Cut(claim[2], " ")
		if !w.holds(fact, line, lang.numbers(claim[1], true)) {
			faults = append(faults, "false: "+claim[0])
		}
	}
	rest := message.Claim.ReplaceAllString(text, " ")
	for _, number := range lang.numbers(rest, false) {
		faults = append(faults, fmt.Sprint("not proved: ", number))
	}
	if strings.ContainsAny(rest, "[]") {
		faults = append(faults, "a claim is broken")
	}
	return faults
}

// sentences lists what is proved on a step's board. The rule goes with the first
// board that is played.
func sentences(l Lesson, i int) []*message.Message {
	says := l.StepSays(i)
	all := []*message.Message{says.Task, says.Praise}
	if says.Help != nil {
		all = append(all, says.Help)
	}
	if i == slices.IndexFunc(l.Steps, func(s Step) bool { return s.Choices == nil }) {
		all = append(all, l.Says().Rule)
	}
	return all
}

// Every language must make the claims that English makes, and make them truly.
func TestEveryLessonIsTrue(t *testing.T) {
	solver, english := newSolver(), languageOf("en.json")
	var languages []language
	for _, file := range must(fs.Glob(locales.Files, "*.json")) {
		if numberWords[file] == nil {
			t.Fatalf("%s has no words for numbers in numberWords", file)
		}
		languages = append(languages, languageOf(file))
	}
	for _, l := range Lessons() {
		for i, s := range l.Steps {
			t.Run(fmt.Sprint(l.ID, "/", i+1), func(t *testing.T) {
				w := newWitness(t, solver, s)
				for _, lang := range languages {
					for _, m := range sentences(l, i) {
						text := lang.text(m)
						if text == "" || !slices.Equal(facts(text), facts(english.text(m))) {
							t.Errorf("%s: %s is missing, or does not make the claims of the English", lang.file, m.Kind)
						}
						for _, fault := range w.faults(lang, text) {
							t.Errorf("%s: %s: %s", lang.file, m.Kind, fault)
						}
					}
				}
				if s.Choices != nil && (!slices.Contains(s.Choices, s.Answer) || w.faults(english, "["+s.Answer+"]("+s.Fact+")") != nil) {
					t.Errorf("the answer %s is false, or not among %v", s.Answer, s.Choices)
				}
			})
		}
	}
}

func TestTheCatalogueHasJustTheCoursesWords(t *testing.T) {
	english := languageOf("en.json")
	for _, l := range Lessons() {
		all := []*message.Message{l.Says().Title}
		for i := range l.Steps {
			all = append(all, sentences(l, i)...)
		}
		for _, m := range all {
			if want := message.Claim.ReplaceAllString(english.text(m), "$1"); m.String() != want {
				t.Errorf("%s reads %q, want %q", m.Kind, m, want)
			}
			delete(english.entries, m.Kind)
		}
	}
	for id := range english.entries {
		if strings.HasPrefix(id, "lesson.") {
			t.Errorf("no step says %s, so nothing proves it", id)
		}
	}
}

func TestFalseClaimsAreCaught(t *testing.T) {
	w, english := newWitness(t, newSolver(), must(FindStep("double-cross", 1))), languageOf("en.json")
	for _, text := range []string{
		"You win [8–1](final).", "Leave [four](double-cross-size).", "A [loop of 6](loop).", "[Red wins](lost).",
		"Take all 3.", "Leave two boxes.", "A [chain](chain).", "A [chain] (chain).", "[No box](offer) is on offer.",
	} {
		if faults := w.faults(english, text); len(faults) != 1 {
			t.Errorf("%s: got the faults %q, want one", text, faults)
		}
	}
}
