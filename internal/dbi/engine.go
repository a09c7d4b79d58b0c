package dbi

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// maxWaiting is how many commands may wait behind a search before the engine
// stops reading more.
const maxWaiting = 4096

// An Engine answers the protocol with one of our players.
type Engine struct {
	Name      string
	NewPlayer func(*solve.Solver) bot.Player
	Threads   int
	HashMB    int
	// LazyHash leaves the table's memory untaken until a go solve needs it. It
	// is for a player that never searches.
	LazyHash bool
}

// A session is the state of one Serve. Only Serve's goroutine touches it: a
// search is given what it needs, and hands back its answer.
type session struct {
	Engine
	out    io.Writer
	outErr error
	table  *solve.Table
	inUse  bool // the table's memory has been touched
	solver *solve.Solver
	player bot.Player
	game   *game.Game // nil after a refused position

	waiting []command
	answer  chan []string // of the search that is running, else nil

	// A stop ends every search asked for before it, so the commands since the
	// last stop share a context.
	current context.Context
	stop    context.CancelFunc
}

// A command is a line that waits its turn. A stop after it ends its context.
type command struct {
	textLine
	ctx context.Context
}

// Serve answers the commands of in until quit, the end of in, or the end of ctx.
func (e Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()
	empty, err := game.New(game.Setup{Size: game.Classic()})
	if err != nil {
		return err
	}
	s := &session{Engine: e, out: out, table: solve.NewTable(e.HashMB), game: empty}
	s.solver = solve.New(s.table, e.Threads)
	s.player = e.NewPlayer(s.solver)
	s.current, s.stop = context.WithCancel(ctx)
	defer s.close()

	lines := readLines(reading, in)
	for s.outErr == nil && (lines != nil || s.answer != nil) {
		next := lines
		if len(s.waiting) >= maxWaiting {
			next = nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case answer := <-s.answer:
			s.answer = nil
			s.say(answer...)
		case l, open := <-next:
			if !open || !s.receive(ctx, l) {
				lines = nil
			}
		}
		s.work()
	}
	return s.outErr
}

func (s *session) close() {
	if s.stop(); s.answer != nil {
		<-s.answer
	}
}

// receive deals with the commands that do not wait for a search, and queues the
// rest. It reports whether to read on.
func (s *session) receive(ctx context.Context, l textLine) bool {
	for i, word := range l.words {
		l.words[i] = strings.ToLower(word)
	}
	switch {
	case l.is("quit"):
		s.stop()
		return false
	case l.is("stop"):
		s.stop()
		s.current, s.stop = context.WithCancel(ctx)
	case l.is("isready") && s.answer != nil && !slices.ContainsFunc(s.waiting, delaysReady):
		s.say("readyok")
	default:
		s.waiting = append(s.waiting, command{l, s.current})
	}
	return true
}

// delaysReady reports whether an isready behind this command must keep its place.
func delaysReady(c command) bool { return c.words[0] != "position" }

// work carries out waiting commands until one starts a search.
func (s *session) work() {
	for s.answer == nil && len(s.waiting) > 0 {
		next := s.waiting[0]
		s.waiting = s.waiting[1:]
		if err := s.obey(next); err != nil {
			s.say(refusal(err))
		}
	}
}

func (s *session) obey(c command) error {
	if c.words[0] == "position" {
		s.game = nil
	}
	switch verb, rest := c.words[0], c.words[1:]; {
	case c.tooLong:
		return fmt.Errorf("the line is too long: the limit is %d kB", maxLine>>10)
	case verb == "position":
		g, err := parsePosition(rest)
		if err != nil {
			return fmt.Errorf("position: %w", err)
		}
		s.game = g
	case verb == "go":
		return s.startSearch(c.ctx, rest)
	case c.is("dbi"):
		s.say("id name "+s.Name, "dbiok")
	case c.is("isready"):
		if !s.inUse {
			s.clear()
		}
		s.say("readyok")
	case c.is("newgame"):
		s.clear()
	case slices.Contains([]string{"dbi", "isready", "newgame", "stop", "quit"}, verb):
		return fmt.Errorf("%s: unknown word %.40q", verb, rest[0])
	default:
		return fmt.Errorf("unknown command %.40q", verb)
	}
	return nil
}

// clear also touches the table's memory, so that no search's time goes on that.
func (s *session) clear() {
	if s.inUse || !s.LazyHash {
		s.table.Clear()
		s.inUse = true
	}
}

func (s *session) startSearch(ctx context.Context, words []string) error {
	request, err := parseGo(words)
	switch {
	case err != nil:
		return fmt.Errorf("go: %w", err)
	case s.game == nil:
		return errors.New("go: the last position was refused")
	case s.game.Position().Over():
		return errors.New("go: the game is over")
	}
	answer := make(chan []string, 1)
	s.answer = answer
	s.inUse = s.inUse || request.solve || !s.LazyHash
	work := search{request, s.game, s.player, s.solver}
	go func() { answer <- work.run(ctx) }()
	return nil
}

func (s *session) say(lines ...string) {
	if s.outErr == nil {
		_, s.outErr = io.WriteString(s.out, strings.Join(lines, "\n")+"\n")
	}
}

func refusal(err error) string { return "error " + strings.ReplaceAll(err.Error(), "\n", "; ") }
