package record

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// A draft is what the input says, in any format, before the rules have checked it.
type draft struct {
	headers  map[string]string // the known ones, by their proper names
	other    []Header
	moves    []move
	comments map[int][]string
	notes    []string

	titleSize string   // a size that a title mentions
	claims    []string // about the result
}

// A move is one line as the input gives it.
type move struct {
	line   string // its name in our notation
	dot    bool   // the input gave it by dots
	text   string // as it was written, if by dots
	by     string // the colour stated for it, if any, in our terms
	number int    // the turn number before it, or 0
	bare   bool   // that number had no full stop, so it may be a slip of the keys
	newRow bool   // it is the first on its line of the text
	apart  bool   // the layout suggests that another game could begin with it
}

func (d *draft) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}

// comment attaches text to the latest move.
func (d *draft) comment(text string) { d.commentAt(len(d.moves), text) }

func (d *draft) commentAt(moves int, text string) {
	if d.comments == nil {
		d.comments = map[int][]string{}
	}
	if text != "" {
		d.comments[moves] = append(d.comments[moves], text)
	}
}

// full reports that there are more moves than any board has lines. Reading can
// stop there, since replay will find the first that is wrong.
func (d *draft) full() bool { return len(d.moves) > game.MaxLines }

// replay checks the draft against the rules.
func (d *draft) replay(options Options) (*Record, error) {
	if len(d.moves) == 0 && d.headers[sizeHeader] == "" && d.headers[formatHeader] == "" && d.headers[drawnHeader] == "" {
		return nil, errors.New("no game found: there is neither a size such as 5x5 nor a move such as f3")
	}
	size, assumed, err := d.size(options)
	if err != nil {
		return nil, err
	}
	g, err := d.setup(size)
	if err != nil {
		return nil, err
	}
	for i, m := range d.moves {
		if d.restartsAt(i) {
			return nil, fmt.Errorf("%s: the numbers start again at 1, so %w", d.place(i), errSecondGame)
		}
		if err := d.play(g, m); err != nil {
			if assumed && fitsOnlyLarger(size, m.line) {
				return nil, fmt.Errorf("%w; the game names no size, so %s", err, strings.TrimSpace("one must be given "+options.Ways.Size))
			}
			return nil, d.suspectSecondGame(err, g)
		}
	}
	if doubt := d.doubtOneGame(len(d.moves)); doubt != "" {
		d.note("all the moves were read as one game, but %s", doubt)
	}
	if err := d.checkNumbers(g); err != nil {
		return nil, err
	}
	details, err := d.details(g)
	if err != nil {
		return nil, err
	}
	return &Record{Game: g, Details: details, Notes: d.notes}, nil
}

// size chooses the board: the input's own, the caller's, a title's, or the classic.
func (d *draft) size(options Options) (size game.Size, assumed bool, err error) {
	if options.Size != "" {
		if size, err = game.ParseSize(fold(options.Size)); err != nil {
			return size, false, err
		}
	}
	switch stated := d.headers[sizeHeader]; {
	case stated != "":
		own, err := game.ParseSize(stated)
		if options.Size != "" && own != size {
			d.note("the game names its own size, %s, so %s was not used", own, size)
		}
		return own, false, err
	case options.Size != "":
		return size, false, nil
	case d.titleSize != "":
		size, err = game.ParseSize(d.titleSize)
		d.note("the size, %s boxes, was taken from the title", size)
		return size, false, err
	}
	d.note("no size is given, so %s was assumed", game.Classic())
	return game.Classic(), true, nil
}

func fitsOnlyLarger(size game.Size, line string) bool {
	_, here := size.ParseLine(line)
	_, anywhere := game.Size{Cols: game.MaxSide, Rows: game.MaxSide}.ParseLine(line)
	return here != nil && anywhere == nil
}

func (d *draft) setup(size game.Size) (*game.Game, error) {
	drawn, errDrawn := d.names(drawnHeader)
	blue, errBlue := d.names(blueBoxesHeader)
	red, errRed := d.names(redBoxesHeader)
	if err := cmp.Or(errDrawn, errBlue, errRed); err != nil {
		return nil, err
	}
	return game.Spec{
		Size: size.String(), Start: d.headers[startHeader],
		Drawn: drawn, Blue: blue, Red: red, Turn: d.headers[turnHeader],
	}.Game()
}

// names lists what a header of the set-up holds, each name once. A repeat is no
// error, since stored records have them, but it may be a slip for another name.
func (d *draft) names(header string) (names []string, err error) {
	seen, repeated := map[string]bool{}, ""
	for name := range splitNames(d.headers[header]) {
		switch {
		case seen[name]:
			repeated = cmp.Or(repeated, name)
		case len(names) == game.MaxLines:
			return nil, fmt.Errorf("the set-up lists more than %d names, and no board has so many", game.MaxLines)
		default:
			seen[name], names = true, append(names, name)
		}
	}
	if repeated != "" {
		d.note("%s lists %s more than once; it counts once", header, shown(repeated))
	}
	return names, nil
}

// place names the move at an index, to begin a message with.
func (d *draft) place(i int) string { return fmt.Sprintf("move %d, %s", i+1, d.moves[i].written()) }

func (d *draft) play(g *game.Game, m move) error {
	size, turn, place := g.Size(), g.Position().Turn(), d.place(len(g.Moves()))
	if m.dot != d.moves[0].dot {
		return fmt.Errorf("%s: dot pairs and line names are mixed; move 1 is %s", place, d.moves[0].written())
	}
	l, err := size.ParseLine(m.line)
	switch {
	case err != nil && m.dot:
		return fmt.Errorf("%s: off the %s board, whose dots go from a1 to %c%d", place, size, 'a'+rune(size.Cols), size.Rows+1)
	case err != nil:
		return fmt.Errorf("%s: %w", place, err)
	case g.Position().Drawn(l):
		if earlier := slices.Index(g.Lines(), l); earlier >= 0 {
			return fmt.Errorf("%s: already drawn at move %d", place, earlier+1)
		}
	case m.by != "" && m.by != turn.String():
		return fmt.Errorf("%s: the colour is wrong, since it is the %s player's turn", place, [...]string{"first", "second"}[turn])
	}
	return g.Play(l)
}

func (m move) written() string {
	if m.dot {
		return clip(m.text)
	}
	return clip(m.line)
}

// turnNumbers returns the number of the turn that each move is part of.
func turnNumbers(g *game.Game) []int {
	numbers, turn := make([]int, len(g.Moves())), 1
	for i, m := range g.Moves() {
		numbers[i] = turn
		if len(m.Won) == 0 {
			turn++
		}
	}
	return numbers
}

// checkNumbers reports turn numbers that are out of step, the sign of a move
// left out. Numbers that count lines throughout, or pairs of turns as in chess,
// are in step.
func (d *draft) checkNumbers(g *game.Game) error {
	turns := turnNumbers(g)
	firstWrong := func(want func(i int) int) int {
		for i, m := range d.moves {
			if m.number != 0 && m.number != want(i) {
				return i
			}
		}
		return len(d.moves)
	}
	i := max(
		firstWrong(func(i int) int { return turns[i] }),
		firstWrong(func(i int) int { return i + 1 }),
		firstWrong(func(i int) int { return (turns[i] + 1) / 2 }),
	)
	if i == len(d.moves) {
		return nil
	}
	m := d.moves[i]
	if m.bare {
		return fmt.Errorf("%s: the %d before it is neither a move nor its turn's number", d.place(i), m.number)
	}
	d.note("%s: numbered %d, but it is in turn %d; a move may be missing or out of order", d.place(i), m.number, turns[i])
	return nil
}

func (d *draft) details(g *game.Game) (Details, error) {
	details := Details{
		Blue: d.headers[blueHeader], Red: d.headers[redHeader],
		Event: d.headers[eventHeader], Date: d.headers[dateHeader],
		Awarded: game.Outcome(d.checkResult(g.Position())), Other: d.other,
	}
	for n, texts := range d.comments {
		if details.Comments == nil {
			details.Comments = map[int]string{}
		}
		details.Comments[n] = strings.Join(texts, " ")
	}
	return details, checkComments(details, g)
}
