package server

import (
	"archive/zip"
	"bytes"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestAClassThroughADroppedConnection(t *testing.T) {
	var log bytes.Buffer
	serve(t, func(r *rig) { r.Log = slog.New(slog.NewTextHandler(&log, nil)) }, func(r *rig) {
		code, teacher, ann, bob := r.beginClass()
		ann.move("b1")
		bob.move("a2")
		r.check(bob.conn.CloseNow())
		if ann.seen().game.Red.Present || teacher.seen().class.Pupils[1].Present {
			r.Error("Bob is still present")
		}
		ann.move("b3")
		bob = r.enter(strings.ToLower(code), bobSecret)
		time.Sleep(2 * idleTimeout) // a long think outlasts every timeout of HTTP
		bob.move("c2")
		for _, view := range []wire.View{ann.seen().game.View, bob.seen().game.View, teacher.seen().table.View} {
			if moves := strings.Join(view.Game.Moves, " "); moves != "b1 a2 b3 c2" {
				r.Errorf("someone sees %q", moves)
			}
		}
		if best := teacher.seen().class.Pupils[0]; best.Name != "Bob" || best.Points != 1 || !best.Present {
			r.Errorf("the leader is %+v", best)
		}

		var list wire.Games
		var archive wire.Archive
		r.decode(r.post("/api/v1/class/games", ticket(code, teacherSecret)), &list)
		r.decode(r.post("/api/v1/class/records", ticket(code, teacherSecret)), &archive)
		files, err := zip.NewReader(bytes.NewReader(archive.Data), int64(len(archive.Data)))
		r.check(err)
		if len(list.Games) != 1 || list.Games[0].Score.Red != 1 || len(files.File) != 1 {
			r.Errorf("the games are %+v, with %d records", list, len(files.File))
		}

		r.stop()
		if status := websocket.CloseStatus(teacher.seen().closed); status != websocket.StatusGoingAway {
			r.Errorf("a stopping server closes with %v", status)
		}
		for _, private := range []string{code, teacherSecret, annSecret, "Ann"} {
			if strings.Contains(log.String(), private) {
				r.Errorf("%s is in the log:\n%s", private, &log)
			}
		}
	})
}

func TestAPupilsSecretIsNotTheTeachers(t *testing.T) {
	serve(t, nil, func(r *rig) {
		code, teacher, ann, bob := r.beginClass()
		guest, before := r.enter(code, deeSecret), len(teacher.seen().texts)
		for _, kind := range []wire.ClassRequestType{
			wire.StartRound, wire.EndRound, wire.Award, wire.SetTerms, wire.SendTask, wire.Rename, wire.Remove,
			wire.IssuePass, wire.CloseDoor, wire.OpenDoor, wire.DeleteClass,
		} {
			for _, d := range []*desk{ann, guest} {
				heard := len(d.seen().texts)
				d.send(wire.ClassRequest{Type: kind, Round: 1, Table: 1, Pupil: 2, Winner: game.BlueWins, Name: "Zed", Terms: &wire.Terms{Size: "3x3"}})
				if now := d.seen(); now.code != wire.Forbidden || len(now.texts) != heard+1 {
					r.Errorf("%s from a %s gets %q", kind, now.class.Role, now.texts[heard:])
				}
			}
		}
		if bob.move("b1"); bob.seen().code != wire.BadRequest {
			r.Errorf("Bob's move in Ann's turn gets %q", bob.seen().code)
		}
		if news := teacher.seen().texts[before:]; len(news) > 0 {
			r.Errorf("the teacher was told %q", news)
		}
		for _, path := range []string{"/api/v1/class/games", "/api/v1/class/records"} {
			r.want(r.post(path, ticket(code, annSecret)), http.StatusForbidden, "refusal.class.teacher-only")
			r.want(r.post(path, ticket(code, deeSecret)), http.StatusNotFound, "refusal.class.not-found")
			r.want(r.post(path, ticket(code, "")), http.StatusBadRequest, "refusal.short-secret")
		}
		if told := strings.Join(guest.seen().texts, ""); strings.Contains(told, "Ann") {
			r.Errorf("a guest was told %s", told)
		}
	})
}

func TestABadHelloToAClassIsTurnedAway(t *testing.T) {
	serve(t, nil, func(r *rig) {
		code := r.createClass()
		hello := func(code, secret string) string { return `{"type":"hello",` + ticket(code, secret)[1:] }
		for text, want := range map[string]wire.Code{
			`nonsense`: wire.BadRequest, `{"type":"join"}`: wire.BadRequest, ticket(code, annSecret): wire.BadRequest,
			hello(code, "short"): wire.BadRequest, hello("", annSecret): wire.NotFound, hello(r.invite(), annSecret): wire.NotFound,
		} {
			d := r.sit()
			d.write(text)
			if got := d.seen(); got.code != want || len(got.texts) != 1 || got.closed == nil {
				r.Errorf("%s gets %q, and is closed: %v", text, got.texts, got.closed)
			}
		}
		silent := r.sit()
		if time.Sleep(socketTimeout); silent.seen().closed == nil {
			r.Error("a socket that says nothing stays open")
		}
	})
}

func TestABadRequestLeavesAClassSocketOpen(t *testing.T) {
	serve(t, nil, func(r *rig) {
		_, _, ann, bob := r.beginClass()
		for _, text := range []string{`nonsense`, `null`, `{"type":"dance"}`, `{"type":"sync","misspelt":1}`, `{"type":"move","table":-1}`} {
			if ann.write(text); ann.seen().code != wire.BadRequest {
				r.Errorf("%s gets %q", text, ann.seen().code)
			}
			if ann.write(`{"type":"sync"}`); ann.seen().code != "" {
				r.Errorf("after %s, sync gets no reply", text)
			}
		}
		if ann.move("b1"); len(bob.seen().game.View.Moves) != 1 {
			r.Errorf("Bob sees %+v", bob.seen().game)
		}
	})
}

func TestDeletingAClassSendsEveryoneAway(t *testing.T) {
	serve(t, nil, func(r *rig) {
		code, teacher, ann, _ := r.beginClass()
		teacher.send(wire.ClassRequest{Type: wire.DeleteClass})
		for _, d := range []*desk{teacher, ann, r.enter(code, annSecret)} {
			if got := d.seen(); got.code != wire.NotFound || got.closed == nil {
				r.Errorf("got %q, and closed: %v", got.code, got.closed)
			}
		}
		r.want(r.post("/api/v1/class/games", ticket(code, teacherSecret)), http.StatusNotFound, "refusal.class.not-found")
	})
}

func TestOnlyThePagesOwnOriginReachesAClass(t *testing.T) {
	serve(t, behindProxy, func(r *rig) {
		mine := ticket(r.createClass(), teacherSecret)
		for origin, status := range map[string]int{
			"http://localhost:1889": http.StatusOK, "https://dots.example": http.StatusOK,
			"https://www.dots.example": http.StatusForbidden, "http://localhost:8000": http.StatusForbidden, "null": http.StatusForbidden,
		} {
			// A browser calls a second name of this site the same origin.
			headers := []string{"Origin", origin, "Sec-Fetch-Site", "same-origin"}
			for name, body := range map[string]string{"create": newClass, "games": mine, "records": mine} {
				r.want(r.post("/api/v1/class/"+name, body, headers...), status, "")
			}
			if _, got := r.upgradeAt("class/socket", headers...); (got == http.StatusSwitchingProtocols) != (status == http.StatusOK) {
				r.Errorf("a socket from %s gets %d", origin, got)
			}
		}
	})
}

func TestAClassCountsAsSeveralGames(t *testing.T) {
	for limit, invitations := range map[int]int{classCost + 1: 1, 2: 0} { // a low limit still allows one class
		serve(t, func(r *rig) { r.Limits.GamesPerHour = limit }, func(r *rig) {
			r.createClass()
			r.want(r.post("/api/v1/class/create", newClass), http.StatusTooManyRequests, "refusal.too-many-games")
			for range invitations {
				r.invite()
			}
			r.want(r.post("/api/v1/friends/invite", invitation), http.StatusTooManyRequests, "refusal.too-many-games")
		})
	}
}
