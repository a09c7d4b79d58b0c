package class

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// requestTypes reads them from the description that is generated from package wire.
func requestTypes(t *testing.T) []wire.ClassRequestType {
	var description struct {
		Components struct {
			Schemas struct {
				ClassRequestType struct{ Enum []wire.ClassRequestType }
			}
		}
	}
	text, err := os.ReadFile("../server/openapi.json")
	if err == nil {
		err = json.Unmarshal(text, &description)
	}
	types := description.Components.Schemas.ClassRequestType.Enum
	if err != nil || len(types) == 0 {
		t.Fatalf("no types of request were found (%v)", err)
	}
	return types
}

var (
	outsiders   = []string{"removed pupil", "replaced device", "guest", "another teacher", "another class's pupil"}
	everyone    = append([]string{"teacher", "pupil", "opponent", "another pupil"}, outsiders...)
	onlyTeacher = []string{"teacher"}
)

// mayAsk says who can have a request done that is about one pupil, who is to move.
// An opponent who resigns, or a pupil who has done a task, speaks only for themself.
var mayAsk = map[wire.ClassRequestType][]string{
	wire.ClassSync: everyone, wire.ClassJoin: outsiders, wire.ClassClaim: outsiders,
	wire.ClassMove: {"pupil"}, wire.ClassResign: {"pupil", "opponent"}, wire.ClassDone: {"pupil", "opponent", "another pupil"},
	wire.StartRound: onlyTeacher, wire.EndRound: onlyTeacher, wire.Award: onlyTeacher, wire.SetTerms: onlyTeacher,
	wire.SendTask: onlyTeacher, wire.Rename: onlyTeacher, wire.Remove: onlyTeacher, wire.IssuePass: onlyTeacher,
	wire.CloseDoor: onlyTeacher, wire.OpenDoor: onlyTeacher, wire.DeleteClass: onlyTeacher,
}

// stage makes a class in the middle of a round. It returns someone in each role, and a
// request that would change something if it came from the right one.
func (t *rig) stage(kind wire.ClassRequestType) (map[string]*screen, wire.ClassRequest) {
	t.leaveAll()
	t.newClass(twoBoxes, 1)
	elsewhere := []string{t.teacher.ticket.Secret, t.pupils[0].ticket.Secret}
	t.leaveAll()
	t.newClass(twoBoxes, 5)
	t.teacher.do(sending(lesson))
	t.startRound()
	replaced, opponent := t.at(1)
	another, _ := t.at(2)
	removed, _ := t.at(3)
	pupil := t.guest()
	pupil.id = replaced.id
	pupil.do(claiming(t.passFor(replaced)))
	t.teacher.do(wire.ClassRequest{Type: wire.Remove, Pupil: removed.id})
	if kind == wire.OpenDoor {
		t.teacher.do(wire.ClassRequest{Type: wire.CloseDoor})
	}
	request := pupil.move("b1")
	request.Type, request.Pupil, request.Round, request.Pass = kind, pupil.id, 1, t.passFor(pupil)
	request.Name, request.Task, request.Winner, request.Terms = "Zed", lesson, game.Tie, &wire.Terms{Size: "3x3"}
	time.Sleep(time.Second) // for the judge, and so that a teacher's request has an expiry to save
	return map[string]*screen{
		"teacher": t.teacher, "pupil": pupil, "opponent": opponent, "another pupil": another,
		"removed pupil": removed, "replaced device": replaced, "guest": t.guest(),
		"another teacher": t.visit(elsewhere[0]), "another class's pupil": t.visit(elsewhere[1]),
	}, request
}

func TestEveryRequestFromEveryRole(t *testing.T) {
	for _, kind := range requestTypes(t) {
		t.Run(string(kind), func(t *testing.T) {
			if mayAsk[kind] == nil {
				t.Fatal("say in mayAsk who may send this")
			}
			teach(t, twoBoxes, 0, func(t *rig) {
				cast, request := t.stage(kind)
				for _, role := range everyone {
					switch {
					case slices.Contains(mayAsk[kind], role):
					case role == "opponent" && kind == wire.ClassMove:
						cast[role].refused(request, wire.BadRequest, "refusal.not-your-turn")
					default:
						cast[role].refused(request, wire.Forbidden, "")
					}
				}
				for _, role := range mayAsk[kind] {
					before := t.everything()
					cast[role].do(request)
					if changed := t.everything() != before; changed != (kind != wire.ClassSync) {
						t.Errorf("from the %s, it changed something: %t", role, changed)
					} else if changed && role != mayAsk[kind][len(mayAsk[kind])-1] {
						cast, request = t.stage(kind)
					}
				}
			})
		})
	}
}

func TestOnlyTheTeacherGetsTheGames(t *testing.T) {
	teach(t, twoBoxes, 0, func(t *rig) {
		cast, _ := t.stage(wire.ClassSync)
		for role, s := range cast {
			want := "forbidden refusal.class.teacher-only"
			if role == "teacher" {
				want = "<nil>"
			} else if slices.Contains(outsiders, role) {
				want = "not_found refusal.class.not-found" // as for a wrong code
			}
			list, listErr := t.hub.Games(s.ticket, 0)
			archive, err := t.hub.Records(s.ticket)
			if why(listErr) != want || why(err) != want || (len(list.Games)+len(archive) > 0) != (role == "teacher") {
				t.Errorf("the %s gets %d games (%s) and %d bytes (%s)", role, len(list.Games), why(listErr), len(archive), why(err))
			}
		}
	})
}

func TestOnlyASecretItselfWillDo(t *testing.T) {
	teach(t, twoBoxes, 1, func(t *rig) {
		for _, short := range []string{"", "teacher"} {
			_, createErr := t.hub.Create(wire.NewClass{Terms: twoBoxes, Secret: short})
			_, err := t.hub.Visit(wire.ClassTicket{Code: t.code, Secret: short})
			if want := "bad_request refusal.short-secret"; why(createErr) != want || why(err) != want {
				t.Errorf("the secret %q gets %s and %s", short, why(createErr), why(err))
			}
		}
		secret := t.teacher.ticket.Secret
		for _, near := range []string{secret + " ", secret[1:], strings.ToUpper(secret), storedKey(secret), storedKey(t.pupils[0].ticket.Secret)} {
			if role := t.visit(near).look().class.Role; role != wire.AsGuest {
				t.Errorf("%q makes a %s", near, role)
			}
		}
		second := t.visit(secret)
		if second.do(wire.ClassRequest{Type: wire.StartRound}); second.shown() != t.teacher.shown() {
			t.Errorf("the teacher's second device shows %s", second.shown())
		}
	})
}
