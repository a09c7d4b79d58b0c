// Package api is all that the page can ask, as typed requests and replies. It
// knows nothing of the transport: HTTP or a browser worker carries the calls.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"

	"github.com/dotsboxes/dotsboxes/internal/solve"
)

// A Service answers calls. It keeps no game between them and is safe for
// concurrent use.
type Service struct {
	calls map[string]call
	pool  *pool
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
	for _, calls := range []map[string]call{s.playCalls(), s.recordCalls(), s.coachCalls(), s.learnCalls()} {
		maps.Copy(s.calls, calls)
	}
	return s
}

// Streams reports whether a call gives any number of replies, not exactly one.
func (s *Service) Streams(name string) bool { return s.calls[name].streams }

// Call answers a JSON request. It stops when ctx ends. A failure that is the
// caller's to mend or to wait out is an *Error, and so is a fault in the solver.
func (s *Service) Call(ctx context.Context, name string, body []byte, emit Emit) error {
	c, ok := s.calls[name]
	if !ok {
		return Errorf(UnknownCall, "there is no call %.40q", name)
	}
	err := c.run(ctx, body, emit)
	if errors.Is(err, solve.ErrFault) {
		return &Error{Internal, err.Error()}
	}
	return err
}

// unary makes a call of a function that gives one reply.
func unary[Request, Reply any](answer func(context.Context, Request) (Reply, error)) call {
	c := streaming(func(ctx context.Context, r Request, emit func(Reply) error) error {
		reply, err := answer(ctx, r)
		if err != nil {
			return err
		}
		return emit(reply)
	})
	c.streams = false
	return c
}

// streaming makes a call of a function that replies as it goes.
func streaming[Request, Reply any](answer func(context.Context, Request, func(Reply) error) error) call {
	return call{streams: true, run: func(ctx context.Context, body []byte, emit Emit) error {
		var r Request
		if err := Decode(body, &r); err != nil {
			return err
		}
		return answer(ctx, r, func(reply Reply) error { return emit(reply) })
	}}
}

// Decode reads one JSON value. It refuses unknown fields, so that a misspelt
// one is not silently ignored.
func Decode(body []byte, into any) error {
	d := json.NewDecoder(bytes.NewReader(body))
	d.DisallowUnknownFields()
	var wrongType *json.UnmarshalTypeError
	switch err := d.Decode(into); {
	case errors.Is(err, io.EOF):
		return Errorf(BadRequest, "bad JSON: the request is empty")
	case errors.As(err, &wrongType) && wrongType.Field == "":
		return Errorf(BadRequest, "bad JSON: the request must be an object, not %.40s", wrongType.Value)
	case errors.As(err, &wrongType):
		return Errorf(BadRequest, "bad JSON: %s cannot be %.40s", wrongType.Field, wrongType.Value)
	case err != nil:
		return Errorf(BadRequest, "bad JSON: %.200s", err)
	}
	if _, err := d.Token(); !errors.Is(err, io.EOF) {
		return Errorf(BadRequest, "bad JSON: more follows the request")
	}
	return nil
}
