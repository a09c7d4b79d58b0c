package class

import (
	"encoding/json"
	"strings"
	"testing/synctest"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A screen is a visitor's page. It knows only the news that it was woken for.
type screen struct {
	rig     *rig
	ticket  wire.ClassTicket
	id      int
	visitor *Visitor // nil while away

	class  wire.Class
	game   *wire.State
	tables map[int]wire.Table
	ended  *wire.Refusal
	heard  []wire.ClassNews
}

func (s *screen) enter() {
	s.rig.Helper()
	v, err := s.rig.hub.Visit(s.ticket)
	s.rig.check(err)
	s.visitor, s.class, s.game, s.tables = v, wire.Class{}, nil, map[int]wire.Table{}
}

func (s *screen) leave() {
	if s.visitor != nil {
		s.visitor.Leave()
		s.visitor = nil
	}
}

// look takes in any news.
func (s *screen) look() *screen {
	synctest.Wait()
	if s.visitor == nil || len(s.visitor.Changed()) == 0 {
		return s
	}
	<-s.visitor.Changed()
	news, ok := s.visitor.News()
	if !ok {
		return s
	}
	s.heard, s.ended = append(s.heard, news), news.Error
	if news.Class != nil {
		s.class = *news.Class
	}
	if news.Game != nil {
		own := news.Game.State
		if known := news.Game.Known; known > 0 {
			own.View = withKnown(own.View, s.game.View, known)
		}
		s.game = &own
	}
	for _, t := range news.Tables {
		t.View, t.Known = withKnown(t.View, s.tables[t.Number].View, t.Known), 0
		s.tables[t.Number] = t
	}
	return s
}

func withKnown(v, before wire.View, known int) wire.View {
	v.Moves = append(append([]wire.Move{}, before.Moves[:known]...), v.Moves...)
	v.Game.Moves = append(append([]string{}, before.Game.Moves[:known]...), v.Game.Moves...)
	return v
}

func (s *screen) shown() string {
	s.look()
	var wall []wire.Table
	for _, number := range s.class.Wall {
		wall = append(wall, s.tables[number])
	}
	return s.rig.json([]any{s.class, s.game, wall, s.ended})
}

func (t *rig) json(v any) string {
	text, err := json.Marshal(v)
	t.check(err)
	return string(text)
}

func (s *screen) self() wire.Pupil {
	s.rig.Helper()
	if s.look(); s.class.Role != wire.AsPupil || len(s.class.Pupils) != 1 {
		s.rig.Fatalf("a pupil is shown %+v", s.class)
	}
	return s.class.Pupils[0]
}

func (s *screen) playing() bool { return s.look().game != nil && s.game.Result == nil }

func (s *screen) toMove() bool {
	return s.playing() && string(s.game.You) == string(s.game.View.Turn)
}

// table is the number of a pupil's latest game, or 0.
func (s *screen) table() int {
	if s.look().game == nil {
		return 0
	}
	return s.game.Round
}

func (s *screen) opponent() wire.Player {
	if s.look().game.You == "blue" {
		return s.game.Red
	}
	return s.game.Blue
}

func (s *screen) move(line string) wire.ClassRequest {
	return wire.ClassRequest{Type: wire.ClassMove, Table: s.table(), Version: s.look().game.Version, Line: line}
}

func (s *screen) anyMove() wire.ClassRequest {
	g, err := s.look().game.View.Game.Game()
	s.rig.check(err)
	free := g.Position().FreeLines()
	return s.move(g.Size().LineName(free[s.rig.rng.IntN(len(free))]))
}

func (s *screen) resign() {
	s.rig.Helper()
	s.do(wire.ClassRequest{Type: wire.ClassResign, Table: s.table()})
}

func (s *screen) do(r wire.ClassRequest) {
	s.rig.Helper()
	if err := s.visitor.Do(r); err != nil {
		s.rig.Fatalf("%+v: %s", r, why(err))
	}
}

// refused checks that a request fails with a code and a kind of message, and changes nothing.
func (s *screen) refused(r wire.ClassRequest, code wire.Code, kind string) {
	s.rig.Helper()
	before := s.rig.everything()
	if got := why(s.visitor.Do(r)); !strings.HasPrefix(got, string(code)+" "+kind) {
		s.rig.Errorf("%+v: %s, want %s %s", r, got, code, kind)
	}
	if after := s.rig.everything(); after != before {
		s.rig.Errorf("%+v changed %s", r, difference(before, after))
	}
}
