package coach

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/message"
)

// A Decider is the move that settled who wins.
type Decider struct {
	// Index is the move's, or -1 if there is none to point at.
	Index int
	// Exact is set if what it says is proved. Otherwise the move is only likely.
	Exact bool
	Says  message.Text
}

// Decide finds the last move that changed the outcome under best play. If none
// of the proved moves did, the game was settled before them, and it picks the
// loser's likeliest slip. It does not look at the verdicts before a decisive one.
func Decide(g *game.Game, verdicts []Verdict) Decider {
	if len(verdicts) == 0 {
		return Decider{-1, true, message.Text{message.New("coach.decider.no-moves")}}
	}
	first := len(verdicts) // of the proved moves
	for ; first > 0 && verdicts[first-1].Exact; first-- {
		if i, v := first-1, verdicts[first-1]; v.Decisive() {
			return Decider{i, true, message.Text{aboutMove("coach.decider.move", g, i), swing(g.At(i), v)}}
		}
	}
	if first == len(verdicts) {
		return Decider{-1, false, message.Text{message.New("coach.decider.no-proof")}}
	}
	from, loser := "from-move", g.Moves()[first].By
	if first == 0 {
		from = "from-start"
	}
	switch sign(verdicts[first].Before) {
	case 0:
		return Decider{-1, true, message.Text{message.New("coach.decider.tie."+from, "number", first+1)}}
	case 1:
		loser = loser.Other()
	}
	held := message.New("coach.decider.win."+from, "player", name(loser.Other()), "number", first+1)
	if i := likeliestSlip(g, verdicts[:first], loser); i >= 0 {
		return Decider{i, false, message.Text{aboutMove("coach.decider.likely", g, i), held}}
	}
	return Decider{-1, true, message.Text{held}}
}

// likeliestSlip returns the loser's last move from a position that still looked
// won or, failing that, the one that lost most of its chances. It is -1 if the
// loser never seemed to have a better line.
func likeliestSlip(g *game.Game, verdicts []Verdict, loser game.Colour) int {
	slip, worst := -1, 0.0
	for i, v := range slices.Backward(verdicts) {
		guess := v.Guess
		drop := guess.Best.Chance - guess.Played.Chance
		switch {
		case g.Moves()[i].By != loser:
		case guess.Best.Chance >= 0.5:
			return i
		case drop > worst:
			slip, worst = i, drop
		}
	}
	return slip
}

func aboutMove(id string, g *game.Game, i int) *message.Message {
	return message.New(id, "number", i+1, "line", g.Size().LineName(g.Moves()[i].Line))
}

// swing says how a decisive move changed its player's result.
func swing(p *game.Position, v Verdict) *message.Message {
	own, other := shares(p, v.Before)
	ownAfter, otherAfter := shares(p, v.After)
	return message.New("coach.decider."+result(v.Before)+"-to-"+result(v.After),
		"player", name(p.Turn()), "own", own, "other", other, "ownAfter", ownAfter, "otherAfter", otherAfter)
}
