package server

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing/synctest"

	"github.com/coder/websocket"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	teacherSecret = "teacher-teacher-teacher-teacher"
	caiSecret     = "cai-cai-cai-cai-cai-cai-cai-cai"
	deeSecret     = "dee-dee-dee-dee-dee-dee-dee-dee"
	newClass      = `{"terms":{"size":"1x1","clock":{"minutes":30,"increment":0}},"secret":"` + teacherSecret + `"}`
	wrongCode     = "AAAAAAAA" // no code has a vowel
)

func ticket(code, secret string) string { return fmt.Sprintf(`{"code":%q,"secret":%q}`, code, secret) }

// A desk is a socket to a class, with all that has gone over it.
type desk struct {
	rig  *rig
	conn *websocket.Conn
	sent []string
	mu   sync.Mutex
	told told
}

// told has the latest of each kind of news, and the text of it all.
type told struct {
	class  wire.Class
	game   wire.State
	table  wire.Table        // the first of the latest news
	views  map[int]wire.View // of every table, for the listener alone
	code   wire.Code
	texts  []string
	closed error
}

func (r *rig) createClass() string {
	r.Helper()
	var made wire.ClassCode
	r.decode(r.post("/api/v1/class/create", newClass), &made)
	return made.Code
}

// sit opens a socket, and says nothing yet.
func (r *rig) sit() *desk {
	r.Helper()
	conn, status := r.upgradeAt("class/socket")
	if conn == nil {
		r.Fatalf("the socket was refused with %d", status)
	}
	d := &desk{rig: r, conn: conn}
	go d.listen()
	return d
}

func (r *rig) enter(code, secret string) *desk {
	r.Helper()
	d := r.sit()
	d.send(wire.ClassHello{Type: "hello", ClassTicket: wire.ClassTicket{Code: code, Secret: secret}})
	return d
}

func (r *rig) join(code, secret, name string) *desk {
	r.Helper()
	d := r.enter(code, secret)
	d.send(wire.ClassRequest{Type: wire.ClassJoin, Name: name})
	return d
}

// beginClass starts a round, in which Ann is blue.
func (r *rig) beginClass() (code string, teacher, ann, bob *desk) {
	code = r.createClass()
	teacher, ann, bob = r.enter(code, teacherSecret), r.join(code, annSecret, "Ann"), r.join(code, bobSecret, "Bob")
	teacher.send(wire.ClassRequest{Type: wire.StartRound})
	return code, teacher, ann, bob
}

func (d *desk) listen() {
	for t := (told{views: map[int]wire.View{}}); t.closed == nil; {
		var data []byte
		if _, data, t.closed = d.conn.Read(context.Background()); t.closed == nil {
			t.closed = t.add(data)
		}
		d.mu.Lock()
		d.told = t
		d.mu.Unlock()
	}
}

func putBack(v *wire.View, before wire.View, known int) {
	v.Moves, v.Game.Moves = slices.Concat(before.Moves[:known], v.Moves), slices.Concat(before.Game.Moves[:known], v.Game.Moves)
}

func (t *told) add(data []byte) error {
	var news wire.ClassNews
	err := json.Unmarshal(data, &news)
	t.texts, t.code = append(t.texts, string(data)), ""
	if news.Class != nil {
		t.class = *news.Class
	}
	if news.Game != nil {
		before := t.game.View
		t.game = news.Game.State
		putBack(&t.game.View, before, news.Game.Known)
	}
	for _, table := range slices.Backward(news.Tables) {
		putBack(&table.View, t.views[table.Number], table.Known)
		t.table, t.views[table.Number] = table, table.View
	}
	if news.Error != nil {
		t.code = news.Error.Code
	}
	return err
}

// seen waits for all that is on its way.
func (d *desk) seen() told {
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.told
}

func (d *desk) write(text string) {
	d.rig.Helper()
	d.sent = append(d.sent, text)
	d.rig.check(d.conn.Write(d.rig.Context(), websocket.MessageText, []byte(text)))
	synctest.Wait()
}

func (d *desk) send(message any) {
	d.rig.Helper()
	text, err := json.Marshal(message)
	d.rig.check(err)
	d.write(string(text))
}

func (d *desk) move(line string) {
	d.rig.Helper()
	game := d.seen().game
	d.send(wire.ClassRequest{Type: wire.ClassMove, Table: game.Round, Version: game.Version, Line: line})
}
