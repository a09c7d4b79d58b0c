package server

import (
	"errors"
	"io"
	"net/http"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	// maxBody has room for the largest record file in base 64.
	maxBody = 2 << 20
	// smallBody has room for anything but a record file.
	smallBody = 16 << 10
	// maxUploads is the places for larger bodies, each of which is held in memory.
	maxUploads = 16
)

// readCall reads a body of up to maxBody. One that proves large waits for its
// turn, and keeps it until release.
func (s *Server) readCall(w http.ResponseWriter, r *http.Request) (body []byte, release func(), err error) {
	release = func() {}
	if r.ContentLength > maxBody {
		return nil, release, tooLarge(maxBody)
	}
	limited := http.MaxBytesReader(w, r.Body, maxBody)
	if body, err = readAll(io.LimitReader(limited, smallBody)); err != nil || len(body) < smallBody {
		return body, release, err
	}
	turn, err := s.uploads.Wait(r.Context())
	if err != nil {
		return nil, release, err
	}
	rest, err := readAll(limited)
	return append(body, rest...), turn.End, err
}

func readAll(r io.Reader) ([]byte, error) {
	body, err := io.ReadAll(r)
	if over, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge(over.Limit)
	}
	if err != nil {
		return nil, wire.BadRequest.Because("refusal.cut-short")
	}
	return body, nil
}

func tooLarge(limit int64) error {
	return wire.TooLarge.Because("refusal.too-large", "count", limit)
}
