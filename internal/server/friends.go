package server

import (
	"errors"
	"net/http"

	"rsc.io/qr"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/room"
)

const (
	maxPeeks  = 50
	maxQRText = 300
)

// answer makes a handler of a call that only a server can answer.
func answer[Request, Reply any](s *Server, call func(*http.Request, Request) (Reply, error)) http.HandlerFunc {
	return s.counted(postOnly(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var reply Reply
		body, err := readAll(http.MaxBytesReader(w, r.Body, smallBody))
		if err == nil {
			err = api.Decode(body, &request)
		}
		if err == nil {
			reply, err = call(r, request)
		}
		if err != nil {
			refuse(w, s.explain(err))
			return
		}
		writeJSON(w, http.StatusOK, reply)
	}))
}

type created struct {
	ID string `json:"id"`
}

func (s *Server) invite(r *http.Request, in room.Invitation) (created, error) {
	client := s.client(r)
	if err := s.gate.allowGame(client); err != nil {
		s.logLimit(client, err)
		return created{}, err
	}
	id, err := s.config.Hub.Create(in)
	return created{id}, err
}

// A ticket names a match, and the seat in it if there is a secret.
type ticket struct {
	ID     string `json:"id"`
	Secret string `json:"secret"`
}

type peekRequest struct {
	Matches []ticket `json:"matches"`
}

type peekReply struct {
	// States has an entry for each match asked for: null if there is no such match.
	States []*room.State `json:"states"`
}

func (s *Server) peek(_ *http.Request, request peekRequest) (peekReply, error) {
	if len(request.Matches) > maxPeeks {
		return peekReply{}, api.Errorf(api.TooLarge, "ask for at most %d matches at a time", maxPeeks)
	}
	states := make([]*room.State, len(request.Matches))
	for i, t := range request.Matches {
		state, err := s.config.Hub.Peek(t.ID, t.Secret)
		if e, ok := errors.AsType[*api.Error](err); ok && e.Code == room.NotFound {
			continue
		}
		if err != nil {
			return peekReply{}, err
		}
		states[i] = &state
	}
	return peekReply{states}, nil
}

type qrRequest struct {
	Text string `json:"text"`
}

type qrReply struct {
	// Rows has a 1 for each dark square, from the top left, without a margin.
	Rows []string `json:"rows"`
}

func encodeQR(_ *http.Request, request qrRequest) (qrReply, error) {
	if len(request.Text) > maxQRText {
		return qrReply{}, api.Errorf(api.TooLarge, "a QR code here holds at most %d bytes", maxQRText)
	}
	code, err := qr.Encode(request.Text, qr.M)
	if err != nil {
		return qrReply{}, err
	}
	rows, row := make([]string, code.Size), make([]byte, code.Size)
	for y := range rows {
		for x := range row {
			row[x] = '0'
			if code.Black(x, y) {
				row[x] = '1'
			}
		}
		rows[y] = string(row)
	}
	return qrReply{rows}, nil
}
