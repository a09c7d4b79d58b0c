// Package api is all that the page can ask, as typed requests and replies. It
// knows nothing of the transport: HTTP or a browser worker carries the calls.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/dotsboxes/dotsboxes/internal/record"
	"github.com/dotsboxes/dotsboxes/internal/solve"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A Service answers calls. It keeps no game between them and is safe for
// concurrent use.
type Service struct {
	calls map[string]call
	bots  Bots
	*pool
}

// Emit delivers one reply. An error means that nobody is listening any more.
type Emit func(reply any) error

type call struct {
	streams bool
	run     func(ctx context.Context, body []byte, emit Emit) error
}

// New returns a service whose searches stay within the limits.
func New(limits Limits) *Service {
	s := &Service{calls: map[string]call{}, pool: newPool(limits)}
	unary(s, wire.CallPosition, position)
	unary(s, wire.CallMove, s.move)
	unary(s, wire.CallBots, s.listBots)
	unary(s, wire.CallRead, readRecord)
	unary(s, wire.CallList, listGames)
	unary(s, wire.CallWrite, writeRecord)
	unary(s, wire.CallStructure, structure)
	streaming(s, wire.CallNimstring, s.nimstring)
	unary(s, wire.CallHint, s.hint)
	streaming(s, wire.CallAnalysis, s.analysis)
	unary(s, wire.CallBestPlay, s.bestPlay)
	unary(s, wire.CallJudge, s.judge)
	streaming(s, wire.CallReview, s.review)
	unary(s, wire.CallDebrief, s.debrief)
	unary(s, wire.CallLessons, lessons)
	unary(s, wire.CallPuzzles, puzzles)
	unary(s, wire.CallPuzzle, puzzle)
	unary(s, wire.CallAttempt, s.attempt)
	unary(s, wire.CallClue, s.clue)
	return s
}

// Streams reports whether a call gives any number of replies, not exactly one.
func (s *Service) Streams(name string) bool { return s.calls[name].streams }

// Call answers a JSON request. It stops when ctx ends. A failure that is the
// caller's to mend or to wait out is a *wire.Refusal, and so is a fault in the solver.
func (s *Service) Call(ctx context.Context, name string, body []byte, emit Emit) error {
	c, ok := s.calls[name]
	if !ok {
		return wire.Refuse(wire.UnknownCall, fmt.Errorf("there is no call %.40q", name))
	}
	err := c.run(ctx, body, emit)
	if errors.Is(err, solve.ErrFault) {
		return wire.Refuse(wire.Internal, err)
	}
	return err
}

func unary[Request, Reply any](s *Service, c wire.Call[Request, Reply], answer func(context.Context, Request) (Reply, error)) {
	streaming(s, wire.Stream[Request, Reply](c), func(ctx context.Context, r Request, emit func(Reply) error) error {
		reply, err := answer(ctx, r)
		if err != nil {
			return err
		}
		return emit(reply)
	})
}

func streaming[Request, Reply any](s *Service, c wire.Stream[Request, Reply], answer func(context.Context, Request, func(Reply) error) error) {
	s.calls[c.Name] = call{c.Streams, func(ctx context.Context, body []byte, emit Emit) error {
		var r Request
		if err := Decode(body, &r); err != nil {
			return err
		}
		return answer(ctx, r, func(reply Reply) error { return emit(reply) })
	}}
}

// refuse blames the request for err, if there is one.
func refuse(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, record.ErrTooLarge):
		return wire.Refuse(wire.TooLarge, err)
	}
	return wire.Refuse(wire.BadRequest, err)
}

// Decode reads one JSON value. It refuses unknown fields, so that a misspelt
// one is not silently ignored.
func Decode(body []byte, into any) error {
	d := json.NewDecoder(bytes.NewReader(body))
	d.DisallowUnknownFields()
	var wrongType *json.UnmarshalTypeError
	switch err := d.Decode(into); {
	case errors.Is(err, io.EOF):
		return badJSON("the request is empty")
	case errors.As(err, &wrongType) && wrongType.Field == "":
		return badJSON("the request must be an object, not %.40s", wrongType.Value)
	case errors.As(err, &wrongType):
		return badJSON("%s cannot be %.40s", wrongType.Field, wrongType.Value)
	case err != nil:
		return badJSON("%.200s", err)
	}
	if rest := body[d.InputOffset():]; len(bytes.TrimLeft(rest, " \t\r\n")) > 0 {
		return badJSON("more follows the request")
	}
	return nil
}

// badJSON is in English alone, as only a programmer meets it.
func badJSON(format string, args ...any) error {
	return refuse(fmt.Errorf("bad JSON: "+format, args...))
}
