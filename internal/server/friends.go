package server

import (
	"errors"
	"net/http"

	"rsc.io/qr"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// route returns the path and the handler of a call that only a server can answer.
func route[Request, Reply any](s *Server, c wire.Call[Request, Reply], answer func(*http.Request, Request) (Reply, error)) (string, http.Handler) {
	return "/api/v1/" + c.Name, s.counted(postOnly(func(w http.ResponseWriter, r *http.Request) {
		var request Request
		var reply Reply
		body, err := readAll(http.MaxBytesReader(w, r.Body, smallBody))
		if err == nil {
			err = api.Decode(body, &request)
		}
		if err == nil {
			reply, err = answer(r, request)
		}
		if err != nil {
			refuse(w, s.explain(err))
			return
		}
		writeJSON(w, http.StatusOK, reply)
	}))
}

func (s *Server) invite(r *http.Request, in wire.Invitation) (wire.Invited, error) {
	client := s.client(r)
	if err := s.gate.allowGame(client); err != nil {
		s.logLimit(client, err)
		return wire.Invited{}, err
	}
	id, err := s.config.Hub.Create(in)
	return wire.Invited{ID: id}, err
}

func (s *Server) peek(_ *http.Request, request wire.PeekRequest) (wire.PeekReply, error) {
	if len(request.Matches) > wire.MaxPeeks {
		return wire.PeekReply{}, wire.TooLarge.Because("refusal.too-many-peeks", "count", wire.MaxPeeks)
	}
	states := make([]*wire.State, len(request.Matches))
	for i, t := range request.Matches {
		state, err := s.config.Hub.Peek(t.ID, t.Secret)
		if e, ok := errors.AsType[*wire.Refusal](err); ok && e.Code == wire.NotFound {
			continue
		}
		if err != nil {
			return wire.PeekReply{}, err
		}
		states[i] = &state
	}
	return wire.PeekReply{States: states}, nil
}

func encodeQR(_ *http.Request, request wire.QRRequest) (wire.QRReply, error) {
	if len(request.Text) > wire.MaxQRBytes {
		return wire.QRReply{}, wire.TooLarge.Because("refusal.long-qr", "count", wire.MaxQRBytes)
	}
	code, err := qr.Encode(request.Text, qr.M)
	if err != nil {
		return wire.QRReply{}, err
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
	return wire.QRReply{Rows: rows}, nil
}
