package main

import (
	"context"
	cryptorand "crypto/rand"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/dotsboxes/dotsboxes/internal/bot"
	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A class is a teacher and pupils on their sockets, who play one round after another.
type class struct {
	ticket  wire.ClassTicket // the teacher's
	teacher *socket
	pupils  map[int]*socket // by ID
	round   int
	wall    []*board // that round's
	*heard
}

// openClass returns a class whose first round is paired.
func openClass(ctx context.Context, url string, pupils int) (c *class, err error) {
	var made wire.ClassCode
	request := wire.NewClass{Terms: wire.Terms{Size: game.Classic().String(), Clock: &clock}, Secret: cryptorand.Text()}
	if err := call(ctx, url, wire.CallCreateClass, request, &made); err != nil {
		return nil, err
	}
	c = &class{ticket: wire.ClassTicket{Code: made.Code, Secret: request.Secret}, pupils: map[int]*socket{}, heard: newHeard()}
	if c.teacher, err = c.enter(ctx, url, c.ticket.Secret); err != nil {
		return nil, err
	}
	go c.listen(c.teacher)
	for i := range pupils {
		if err := c.join(ctx, url, fmt.Sprint("Pupil ", i+1)); err != nil {
			return nil, err
		}
	}
	return c, c.startRound(ctx)
}

func (c *class) enter(ctx context.Context, url, secret string) (*socket, error) {
	return dial(ctx, url+"class/socket", wire.ClassHello{Type: "hello", ClassTicket: wire.ClassTicket{Code: c.ticket.Code, Secret: secret}})
}

func (c *class) join(ctx context.Context, url, name string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	pupil, err := c.enter(ctx, url, cryptorand.Text())
	if err != nil {
		return err
	}
	if err := pupil.write(ctx, wire.ClassRequest{Type: wire.ClassJoin, Name: name}); err != nil {
		return err
	}
	for {
		news, err := readNews(ctx, pupil)
		if err != nil {
			return err
		}
		if news.Class != nil && news.Class.Role == wire.AsPupil {
			c.pupils[news.Class.Pupils[0].ID] = pupil
			go c.listen(pupil)
			return nil
		}
	}
}

func (c *class) startRound(ctx context.Context) error {
	if err := c.teacher.write(ctx, wire.ClassRequest{Type: wire.StartRound, Round: c.round}); err != nil {
		return err
	}
	c.round++
	return c.await(ctx, func() bool {
		c.wall = nil
		for _, number := range c.register.Wall {
			c.wall = append(c.wall, c.board(number))
		}
		return c.register.Round == c.round
	})
}

// play makes so many moves at each desk, each desk at a random moment of every interval.
// That timetable does not wait for a slow server, or for a round to be paired. With no
// interval the moves are made at once, and not timed.
func (c *class) play(ctx context.Context, moves int, interval time.Duration) error {
	due := make([]time.Time, len(c.wall))
	for desk := 0; desk < len(due) && interval > 0; desk++ {
		due[desk] = time.Now().Add(rand.N(interval))
	}
	for moves > 0 {
		if c.wall[0].game.Position().Over() { // and so are all, as they keep in step
			if err := c.startRound(ctx); err != nil {
				return err
			}
		}
		count := min(moves, c.wall[0].game.Position().LinesLeft())
		group, ctx := errgroup.WithContext(ctx)
		for desk, b := range c.wall {
			group.Go(func() error {
				for range count {
					if err := c.move(ctx, b, due[desk]); err != nil {
						return err
					}
					due[desk] = due[desk].Add(interval)
				}
				return c.await(ctx, func() bool { return slices.Min(b.seen[:]) > len(b.sent) })
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		moves -= count
	}
	return nil
}

// move plays as Easy does, whose games end in chains and so give the judge real work.
// A pupil waits to see the last move, but not for the teacher to.
func (c *class) move(ctx context.Context, b *board, due time.Time) error {
	by, version := b.game.Position().Turn(), len(b.game.Moves())+1
	line := bot.Reply(ctx, bot.New(bot.Easy, rand.New(rand.NewPCG(rand.Uint64(), 0)), nil), b.game)
	if err := b.game.Play(line); err != nil {
		return err
	}
	time.Sleep(time.Until(due))
	if err := c.await(ctx, func() bool { return b.seen[by] >= version }); err != nil {
		return err
	}
	c.expect(b, sending{by, due})
	return c.pupils[b.seats[by]].write(ctx, wire.ClassRequest{Type: wire.ClassMove, Table: b.number, Version: version, Line: b.game.Size().LineName(line)})
}
