package learn

import (
	"fmt"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/coach"
	"github.com/dotsboxes/dotsboxes/internal/game"
)

func habitClue(p *game.Position) Clue {
	lines := bot.HardLines(p)
	switch gift := chains.Gives(p, lines[0]); {
	case p.Captures(lines[0]):
		return Clue{lines, "Draw the fourth side of a box to win it."}
	case gift > 0:
		return Clue{lines, fmt.Sprintf("No line is safe, so give away as little as you can: %s.", coach.Boxes(gift))}
	}
	return Clue{lines, "A marked line is safe: it gives no box a third side."}
}

// refuteHabit has Red take what a line that is not natural gives away.
func refuteHabit(p *game.Position, l game.Line) (v Feedback) {
	for next := p.After(l); next.Offered() > 0; {
		take := next.CapturingLines()[0]
		v.Then, next = append(v.Then, take), next.After(take)
	}
	natural, lost := bot.HardLines(p)[0], coach.Boxes(chains.Gives(p, l))
	switch {
	case p.Captures(natural):
		v.Text = fmt.Sprintf("That line closes no box, so your turn is over and Red takes %s.", lost)
	case p.Safe(natural):
		v.Text = fmt.Sprintf("That gives a box its third side, so Red takes %s. There was a safe line.", lost)
	default:
		v.Text = fmt.Sprintf("That gives Red %s. Another line gives away only %d.", lost, chains.Gives(p, natural))
	}
	return v
}

// narrate tells what Red did in a turn that starts at p.
func narrate(p *game.Position, turn []game.Line) string {
	if len(turn) == 0 {
		return ""
	}
	before, last := p.Score(game.Red), turn[len(turn)-1]
	for _, l := range turn[:len(turn)-1] {
		p = p.After(l)
	}
	took := p.After(last).Score(game.Red) - before
	var did string
	switch component, _ := chains.Of(p).ComponentOf(last); {
	case p.Captures(last):
		return fmt.Sprintf("Red took %s to end the game.", coach.Boxes(took))
	case p.Offered() > 0:
		did = fmt.Sprintf("left %s for you", coach.Boxes(chains.Gives(p, last)))
	case p.Safe(last):
		did = "drew a safe line"
	case chains.Gives(p, last) == 1 || chains.Gives(p, last) != component.Len():
		did = "gave you " + coach.Boxes(chains.Gives(p, last))
	default:
		did = "opened a " + coach.ComponentName(component)
	}
	if took == 0 {
		return fmt.Sprintf("Red %s.", did)
	}
	return fmt.Sprintf("Red took %s, then %s.", coach.Boxes(took), did)
}
