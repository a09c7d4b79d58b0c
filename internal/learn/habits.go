package learn

import (
	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

func say(id string, args ...any) message.Text { return message.Text{message.New(id, args...)} }

func habitClue(p *game.Position) Clue {
	lines := bot.HardLines(p)
	switch gift := chains.Gives(p, lines[0]); {
	case p.Captures(lines[0]):
		return Clue{lines, say("learn.clue.take")}
	case gift > 0:
		return Clue{lines, say("coach.smallest", "count", gift)}
	}
	return Clue{lines, say("learn.clue.safe")}
}

// refuteHabit has Red take what a line that is not natural gives away.
func refuteHabit(p *game.Position, l game.Line) (f Feedback) {
	for next := p.After(l); next.Offered() > 0; {
		take := next.CapturingLines()[0]
		f.Then, next = append(f.Then, take), next.After(take)
	}
	natural, lost := bot.HardLines(p)[0], chains.Gives(p, l)
	switch {
	case p.Captures(natural):
		f.Says = say("learn.wrong.no-box", "count", lost)
	case p.Safe(natural):
		f.Says = say("learn.wrong.not-safe", "count", lost)
	default:
		f.Says = say("learn.wrong.too-many", "count", lost, "least", chains.Gives(p, natural))
	}
	return f
}

// narrate tells what Red did in a turn that starts at p.
func narrate(p *game.Position, turn []game.Line) message.Text {
	if len(turn) == 0 {
		return message.Text{}
	}
	before, last := p.Score(game.Red), turn[len(turn)-1]
	for _, l := range turn[:len(turn)-1] {
		p = p.After(l)
	}
	took, gift := p.After(last).Score(game.Red)-before, chains.Gives(p, last)
	var did *message.Message
	switch k, _ := chains.Of(p).ComponentOf(last); {
	case p.Captures(last):
		return say("learn.red.ended", "count", took)
	case p.Offered() > 0:
		did = message.New("learn.red.left", "count", gift)
	case p.Safe(last):
		did = message.New("learn.red.safe")
	case gift == 1 || gift != k.Len():
		did = message.New("learn.red.gave", "count", gift)
	case k.Loop:
		did = message.New("learn.red.opened-loop", "gift", gift)
	default:
		did = message.New("learn.red.opened-chain", "gift", gift)
	}
	switch {
	case took == 0:
		return message.Text{did}
	case did.Args["count"] != nil: // only one number can choose the sentence's plural form, so the other has its own
		return say(did.Kind+".after-taking", "count", took, "gift", message.New("count.boxes", "count", gift))
	}
	return say(did.Kind+".after-taking", "count", took, "gift", gift)
}
