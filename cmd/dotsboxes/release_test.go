package main_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// releases has a folder for each release. Its README describes the transcripts.
const releases = "../../testdata/releases"

// TestReleases holds today's command to what each release answered.
func TestReleases(t *testing.T) {
	t.Parallel()
	recording, binary := os.Getenv("RECORD_RELEASE"), "dotsboxes"
	pattern := "*"
	if recording != "" {
		pattern, binary = recording, os.Getenv("RECORD_BINARY")
	}
	files, _ := filepath.Glob(filepath.Join(releases, pattern, "*.transcript"))
	if len(files) == 0 {
		t.Fatal("there is no transcript")
	}
	for _, file := range files {
		name := filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(file)
			check(t, err)
			s := newSession(t, binary, filepath.Dir(file))
			if recording != "" {
				check(t, os.WriteFile(file, []byte(s.record(parse(string(text)))), 0o644))
				return
			}
			s.replay(parse(string(text)), corrections[name])
		})
	}
}

// A correction is a deliberate difference from a release: in the answers to one
// request, the text was has become is.
type correction struct{ request, was, is string }

// unsent, as a correction's is, takes out the whole answer.
const unsent = "(unsent)"

var corrections = map[string][]correction{
	"52907ea/calls.transcript": {
		// The note names the choice of encoding that the Open dialog has gained.
		{`POST /api/v1/read {"data":"W0JsdWUgIsl2YSJdIDJ4MiBiMQ=="}`, "save it as", "choose its encoding in the Open dialog, or save it as"},
		// The list of formats has gained two.
		{`POST /api/v1/write {"game":{"size":"2x2"},"format":"pdf"}`, "svg or link", "svg, link, diagram or competition"},
		// Format 2 adds variations and glyphs, and format 3 more players.
		{`POST /api/v1/read {"text":"[Format \"999\"] b1"}`, "up to format 1", "up to format 3"},
		// The list of levels has gained one.
		{`POST /api/v1/move {"game":{"size":"2x2"},"level":"grand"}`, "choose easy", "choose beginner, easy"},
		// Lessons name marks by their shape: the line to draw has a star, and safe lines are dotted.
		{"POST /api/v1/lessons {}", "Draw the marked line", "Draw the starred line"},
		{"POST /api/v1/lessons {}", "Draw a marked line", "Draw a starred line"},
		{"POST /api/v1/lessons {}", "Follow the marked lines", "Follow the starred lines"},
		{"POST /api/v1/lessons {}", "two green lines", "two dotted lines"},
		{"POST /api/v1/lessons {}", "safe line, in green", "safe line, which is dotted"},
	},
	"52907ea/commands.transcript": {
		// A start that leaves no line is refused in the same words everywhere, with a way out.
		{"run match easy easy --games 2 --size 1x1 --start swedish --seed 1 --hash 1", "free on 1x1", "to draw on 1x1: choose another start or a larger board"},
	},
	"52907ea/friends.transcript": {
		{`POST /api/v1/friends/invite {"size":"1x1","start":"swedish","secret":"${26}"}`, "on 1x1", "on 1x1: choose another start or a larger board"},
		// A take-back left its player the turn's increment.
		{`bob> {"type":"accept","version":18}`, `"blue":720000`, `"blue":600000`},
		{"bob> close", `"blue":720000`, `"blue":600000`},
		// Each spectator who came or went had the whole game sent to all the others.
		// They now learn their number with the next state.
		{`fay> {"type":"hello","id":"$id"}`, "eve {", unsent},
		{"eve> close", "fay {", unsent},
	},
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A step is one line of a transcript, with the answers below it.
type step struct {
	number  int
	text    string
	answers []string
}

func parse(text string) (steps []step) {
	for i, line := range strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r\n", "\n"), "\n"), "\n") {
		if answer, ok := strings.CutPrefix(line, "<"); ok {
			last := &steps[len(steps)-1]
			last.answers = append(last.answers, strings.TrimPrefix(answer, " "))
		} else {
			steps = append(steps, step{number: i + 1, text: line})
		}
	}
	return steps
}

// record returns the transcript with the binary's answers.
func (s *session) record(steps []step) string {
	var out strings.Builder
	for _, step := range steps {
		answers, _ := s.do(step.text)
		out.WriteString(step.text + "\n")
		if sender(step.text) != "" {
			answers = s.lastMessages()
		}
		for _, answer := range answers {
			out.WriteString(strings.TrimSuffix("< "+answer, " ") + "\n")
		}
	}
	return out.String()
}

func (s *session) replay(steps []step, corrections []correction) {
	used := map[correction]bool{}
	for _, step := range steps {
		var want []string
		for _, answer := range step.answers {
			for _, c := range corrections {
				if c.request == step.text && strings.Contains(answer, c.was) {
					answer, used[c] = strings.ReplaceAll(answer, c.was, c.is), true
				}
			}
			if !strings.Contains(answer, unsent) {
				want = append(want, answer)
			}
		}
		got, rules := s.do(step.text)
		if sender(step.text) == "" {
			if problem := rules.compareAnswers(want, got); problem != "" {
				s.t.Errorf("line %d: %.200s\n%s", step.number, step.text, problem)
			}
			continue
		}
		for _, message := range want {
			if problem := s.await(message, rules); problem != "" {
				s.t.Fatalf("line %d: %s\n%s", step.number, step.text, problem) // the rest depends on it
			}
		}
	}
	for _, c := range corrections {
		if !used[c] {
			s.t.Errorf("the correction %q corrects nothing", c)
		}
	}
}
