package coach

import (
	"cmp"
	"strconv"

	"github.com/dotsboxes/dotsboxes/internal/chains"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// Where a sentence varies, the catalogue has each variant whole. The functions
// here choose one, by adding its name to the sentence's ID.

// Outlook says how the player to move ends with a score: id.win, id.tie or id.lose.
func Outlook(id string, p *game.Position, score int) *message.Message {
	own, other := shares(p, score)
	return message.New(id+"."+result(score), "own", own, "other", other)
}

// shares returns the boxes with which the player to move and the opponent end.
func shares(p *game.Position, score int) (own, other int) {
	total := p.Score(game.Blue) + p.Score(game.Red) + p.BoxesLeft()
	return (total + score) / 2, (total - score) / 2
}

func result(score int) string { return [...]string{"lose", "tie", "win"}[sign(score)+1] }

func sign(score int) int { return cmp.Compare(score, 0) }

func name(c game.Colour) *message.Message { return message.New("colour." + c.String()) }

func rival(p *game.Position) *message.Message { return name(p.Turn().Other()) }

// numbered is the variant for one, two or four boxes, which are said in words.
func numbered(id string, boxes int) string { return id + "." + strconv.Itoa(boxes) }

// about speaks of a loop, a single box or a chain.
func about(id string, k chains.Component, args ...any) *message.Message {
	shape := ".chain"
	if k.Loop {
		shape = ".loop"
	} else if k.Len() == 1 {
		shape = ".box"
	}
	return message.New(id+shape, append(args, "length", k.Len())...)
}

// duty says what the opponent must do after taking what a double-cross leaves.
func duty(id string, p *game.Position, l game.Line) *message.Message {
	next := p.After(l)
	next.TakeAll()
	switch s := chains.Of(next); {
	case !onlyLong(next):
		id += ".draw"
	case len(s) == 1:
		return about(id+".open-the", s[0], "rival", rival(p))
	case s.Loops() == 0:
		id += ".open-chain"
	case s.Loops() == len(s):
		id += ".open-loop"
	default:
		id += ".open-either"
	}
	return message.New(id, "rival", rival(p))
}

// ending says how best play ends a fight in which something long is opened.
func (f fight) ending(id string) *message.Message {
	s, loser := chains.Of(f.at), name(f.at.Turn())
	if f.shape() == "loop" {
		return message.New(id+".loop", "rival", loser)
	}
	if count, merges := s.LongChains(); onlyLong(f.at) && merges == 0 {
		return message.New(id+".count", "rival", loser, "count", count)
	}
	return message.New(id+".chain", "rival", loser)
}
