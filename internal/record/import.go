package record

import (
	"cmp"
	"slices"

	"golang.org/x/text/encoding"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// Options tell Read what the input may leave out.
type Options struct {
	// Size is the board for input that names none. Without it that is 5x5.
	Size string
	// Encoding is that of input without a byte order mark. Without it that is
	// UTF-8, or else Windows-1252. The caller looks it up, so that a program
	// which offers no choice links no tables.
	Encoding encoding.Encoding
	// Flags says that the user gives these as flags, for messages that ask for one.
	Flags bool
	// Game chooses one game of a file, from 1. Without it a second game is refused.
	Game int
}

// Read recognises the format of data by its content and replays the game. An
// error names the place and the cause.
func Read(data []byte, options Options) (*Record, error) {
	if len(data) > wire.MaxRecordBytes {
		return nil, ErrTooLarge
	}
	text, doubt, err := decode(data, options.Encoding)
	var r *Record
	if err == nil {
		r, err = readChosen(text, options)
	}
	if doubt == nil {
		return r, err
	}
	remedy := message.New("record.encoding.choose")
	if options.Flags {
		remedy = message.New("record.encoding.choose-flag")
	}
	if err != nil {
		return nil, message.New("record.encoding.refusal", "doubt", doubt, "remedy", remedy, "cause", err)
	}
	r.Notes = slices.Insert(r.Notes, 0, message.New("record.encoding.note", "doubt", doubt, "remedy", remedy))
	return r, nil
}

// readAny gives our own reader the first try. The importers then read what it
// refuses or say what is wrong, and they weigh a size that the caller gives.
func readAny(text string, options Options) (*Record, error) {
	route, link := cutLink(text)
	if options.Size == "" {
		parse := ParseText
		if link != "" {
			parse = ParseLink
		}
		if r, err := parse(cmp.Or(link, text)); err == nil {
			return r, nil
		}
	}
	switch t := newImporter(text, options); {
	case link != "":
		if err := t.readLink(link, t.readWords); err != nil {
			return nil, err
		}
		return t.replay()
	case route != "":
		return nil, message.New("record.link.to-" + route)
	}
	if diagram := findDiagram(text); diagram != nil {
		return readDiagram(text, diagram, options)
	}
	return newImporter(unlisted(text), options).readAll()
}

// An importer reads a record as people type it, and the formats of other
// programs. It holds the moves until the board can be chosen.
type importer struct {
	*draft
	options  Options
	numbered []numberedMove // moves that have no names until the size is known
	probing  bool           // it only looks for a second game, of which mere numbers are no sign

	rest    string // the text still to read
	row     int    // which line of the text that begins in
	next    move   // what has been said so far about the next move
	ended   bool   // a result has been read
	culprit string // the word, or the part of it, to blame for an error

	titles     []string
	titleSize  string // a size that a title mentions
	titleStart string // and a start

	rowText  string // from the start of the present line on
	rowMoves int    // how many moves stand before that line
	gap      bool   // a blank line or a rule has come since the last move or header
}

func newImporter(text string, options Options) *importer {
	return &importer{draft: newDraft(), options: options, rest: text, row: 1}
}

// replay checks the draft against the rules.
func (t *importer) replay() (*Record, error) {
	if !t.begun() && len(t.numbered) == 0 && t.headers[sizeHeader] == "" && t.headers[formatHeader] == "" && t.headers[drawnHeader] == "" {
		return nil, message.New("record.no-game")
	}
	size, assumed, err := t.size(t.options)
	if err == nil && assumed && len(t.numbered) > 0 {
		err = t.needSize(message.New("record.numbers.no-size"))
	}
	if err != nil {
		return nil, err
	}
	if err := t.place(size); err != nil {
		return nil, err
	}
	g, err := t.setup(size.String())
	if err != nil {
		return nil, err
	}
	if n, ok := t.otherPlayers(); ok && (n < 2 || n > game.MaxPlayers) && t.headers[formatHeader] == "" {
		t.note("record.players.read-as-two", "players", n)
	}
	for i, m := range t.moves {
		if t.restartsAt(i) {
			return nil, t.at(i, message.New("record.second.numbers-restart"))
		}
		switch err := t.play(g); {
		case err == nil:
		case !assumed || !fitsOnlyLarger(size, m.line):
			return nil, t.suspectSecondGame(err, g)
		default:
			return nil, t.needSize(err)
		}
	}
	if doubt := t.doubtOneGame(len(t.moves)); doubt != nil {
		t.note("record.second.read-as-one", "doubt", doubt)
	}
	tree, err := t.grow(g)
	if err == nil {
		err = cmp.Or(checkOneNotation(tree.steps), t.checkNumbers(tree.steps, g.Players()))
	}
	if err != nil {
		return nil, err
	}
	return t.finish(g, tree), nil
}

func (t *importer) needSize(cause error) error {
	if t.options.Flags {
		return message.New("record.size.needed-flag", "cause", cause)
	}
	return message.New("record.size.needed", "cause", cause)
}

// size chooses the board: the input's own, the caller's, a title's, or the classic.
func (t *importer) size(options Options) (size game.Size, assumed bool, err error) {
	if options.Size != "" {
		if size, err = game.ParseSize(fold(options.Size)); err != nil {
			return size, false, err
		}
	}
	switch stated := t.headers[sizeHeader]; {
	case stated != "":
		own, err := game.ParseSize(stated)
		if options.Size != "" && own != size {
			t.note("record.size.own", "own", own, "given", size)
		}
		return own, false, err
	case options.Size != "":
		return size, false, nil
	case t.titleSize != "":
		size, err = game.ParseSize(t.titleSize)
		t.note("record.size.from-title", "size", size)
		return size, false, err
	}
	t.note("record.size.assumed", "size", game.Classic())
	return game.Classic(), true, nil
}

func fitsOnlyLarger(size game.Size, line string) bool {
	_, here := size.ParseLine(line)
	_, anywhere := game.Size{Cols: game.MaxSide, Rows: game.MaxSide}.ParseLine(line)
	return here != nil && anywhere == nil
}

// at puts the move at an index before a fault in it.
func (t *importer) at(i int, cause error) *message.Message {
	return game.AtMove(i+1, t.moves[i].written(), cause)
}

// play plays the next move, and tells a fault in the input's own terms.
func (t *importer) play(g *game.Game) error {
	i, size, turn := len(g.Moves()), g.Size(), g.Position().Turn()
	m, first := t.moves[i], t.moves[0]
	l, err := m.parse(size)
	switch {
	case m.mixedWith(first) != nil:
		err = m.mixedWith(first)
	case err != nil:
	case slices.Contains(g.Lines(), l):
		err = g.CheckFree(l)
	case m.checkColour(turn) != nil && !g.Position().Drawn(l):
		err = m.checkColour(turn)
	default:
		return g.Play(l)
	}
	return t.at(i, err)
}

// mixedWith refuses a line's name among dot pairs, where it is likely half of one.
func (m move) mixedWith(first move) error {
	if (m.dots == "") == (first.dots == "") {
		return nil
	}
	return message.New("record.dots.mixed", "first", first.written())
}

func checkOneNotation(steps []*step) error {
	for _, s := range steps {
		if err := s.mixedWith(steps[0].move); err != nil {
			return s.fault(s.node.number, err)
		}
	}
	return nil
}

// checkNumbers reports turn numbers that are out of step, the sign of a move
// left out or of a variation in the wrong place. Numbers that count lines
// throughout, or rounds of turns as in chess, are in step.
func (t *importer) checkNumbers(steps []*step, players int) error {
	firstWrong := func(want func(*node) int) int {
		for i, s := range steps {
			if s.number != 0 && s.number != want(s.node) {
				return i
			}
		}
		return len(steps)
	}
	i := max(
		firstWrong(func(n *node) int { return n.turn }),
		firstWrong(func(n *node) int { return n.number }),
		firstWrong(func(n *node) int { return (n.turn + players - 1) / players }),
	)
	if i == len(steps) {
		return nil
	}
	s := steps[i]
	if s.bare {
		return s.fault(s.node.number, message.New("record.number.stray", "number", s.number))
	}
	t.notes = append(t.notes, s.outOfStep())
	return nil
}
