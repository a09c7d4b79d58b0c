package class

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestACodeIsReadAsItMayBeTyped(t *testing.T) {
	teach(t, twoBoxes, 0, func(t *rig) {
		code := t.code
		if !regexp.MustCompile(`^[B-DF-HJ-NP-TV-XZ]{8}$`).MatchString(code) {
			t.Errorf("the code is %q", code)
		}
		for _, t.code = range []string{strings.ToLower(code), " " + code[:4] + " " + code[4:], code[:4] + "-" + code[4:], width.Widen.String(code)} {
			t.join("Ann")
		}
		if pupils := t.class().Pupils; len(pupils) != 4 {
			t.Errorf("the class has %+v", pupils)
		}
		for _, wrong := range []string{"", code[1:], code + "B", "%"} {
			if _, err := t.hub.Visit(wire.ClassTicket{Code: wrong, Secret: t.newSecret()}); why(err) != "not_found refusal.class.not-found" {
				t.Errorf("%q gets %s", wrong, why(err))
			}
		}
		if count := t.inMemory(); count != 1 {
			t.Errorf("%d classes are in memory", count)
		}
	})
}

func (t *rig) inMemory() int {
	t.hub.mu.Lock()
	defer t.hub.mu.Unlock()
	return len(t.hub.rooms)
}

func TestAnEmptyClassLeavesMemoryAndComesBack(t *testing.T) {
	teach(t, twoBoxes, 2, func(t *rig) {
		t.startRound()
		t.play(1, "b1")
		time.Sleep(2 * time.Minute)
		before := t.everything()
		t.leaveAll()
		if time.Sleep(2 * time.Minute); t.inMemory() != 0 {
			t.Error("the class is still in memory")
		}
		for _, s := range t.screens {
			s.enter()
		}
		if after := t.everything(); after != before {
			t.Errorf("it has changed %s", difference(before, after))
		}
	})
}

// rareName is too long to be in the database by chance.
const rareName = "Wilhelmina Quixote"

func (t *rig) onDisk(text string) bool {
	files, err := filepath.Glob(filepath.Join(t.dir, "*"))
	t.check(err)
	for _, file := range files {
		data, err := os.ReadFile(file)
		t.check(err)
		if bytes.Contains(data, []byte(text)) {
			return true
		}
	}
	return false
}

// doomed runs a test that should leave nothing of a class.
func doomed(t *testing.T, test func(*rig)) {
	teach(t, twoBoxes, 1, func(t *rig) {
		t.join(rareName)
		t.playRound()
		if !t.onDisk(rareName) || t.onDisk(t.teacher.ticket.Secret) {
			t.Fatal("the name is not on the disk, or a secret is")
		}
		test(t)
		if rows := t.rows(); len(rows) > 0 || t.onDisk(rareName) {
			t.Errorf("the name is still on the disk, or the rows %v", rows)
		}
		for _, s := range t.screens {
			if s.visitor != nil && (s.look().ended == nil || s.ended.Code != wire.NotFound) {
				t.Errorf("a visitor is shown %s", s.shown())
			}
		}
		t.wantNotFound()
		for _, private := range []string{rareName, t.code, t.teacher.ticket.Secret} {
			if strings.Contains(t.log.String(), private) {
				t.Errorf("the log has %s:\n%s", private, &t.log)
			}
		}
	})
}

func (t *rig) wantNotFound() {
	t.Helper()
	_, visitErr := t.hub.Visit(t.teacher.ticket)
	_, err := t.hub.Records(t.teacher.ticket)
	if want := "not_found refusal.class.not-found"; why(visitErr) != want || why(err) != want {
		t.Errorf("its teacher gets %s and %s", why(visitErr), why(err))
	}
}

func TestDeleting(t *testing.T) {
	doomed(t, func(t *rig) {
		t.teacher.do(wire.ClassRequest{Type: wire.DeleteClass})
		t.pupils[0].refused(joining("Ann"), wire.NotFound, "refusal.class.not-found")
		t.teacher.refused(wire.ClassRequest{Type: wire.StartRound, Round: 1}, wire.NotFound, "refusal.class.not-found")
		time.Sleep(time.Second) // the judge must not bring a game back
	})
}

func TestOnlyTheTeacherPutsOffExpiry(t *testing.T) {
	doomed(t, func(t *rig) {
		time.Sleep(keepFor / 2)
		t.startRound()
		expires := time.Now().Add(keepFor)
		time.Sleep(keepFor - time.Second)
		t.join("Zed")
		t.pupils[0].resign()
		if got := t.pupils[0].look().class.Expires; !got.Equal(expires) {
			t.Errorf("the class expires at %v, want %v", got, expires)
		}
		time.Sleep(time.Second + tick)
	})
}

func TestAClassThatNobodyVisitsExpires(t *testing.T) {
	doomed(t, func(t *rig) {
		t.leaveAll()
		time.Sleep(time.Hour)
	})
}

func TestAnExpiredClassIsNotShownBeforeItIsSwept(t *testing.T) {
	doomed(t, func(t *rig) {
		t.leaveAll()
		time.Sleep(keepFor)
		t.wantNotFound()
		time.Sleep(tick)
	})
}

func TestAClassExpiresWhileTheServerIsDown(t *testing.T) {
	doomed(t, func(t *rig) {
		t.leaveAll()
		t.crash(keepFor)
		_ = t.keeper.Problem() // as a server does when it starts
	})
}
