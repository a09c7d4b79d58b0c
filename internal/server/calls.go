package server

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// serveCall answers POST /api/v1/NAME from the api package.
func (s *Server) serveCall(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	out := replies{w: w, streams: s.config.Service.Streams(name)}
	body, release, err := s.readCall(w, r)
	defer release()
	if err == nil {
		err = s.config.Service.Call(r.Context(), name, body, out.send)
	}
	switch {
	case err == nil, out.gone:
	case r.Context().Err() != nil:
		out.fail(wire.Busy.Because("refusal.stopping")) // or the client left, and will not read this
	default:
		out.fail(s.explain(err))
	}
}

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

func postOnly(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			refuseMethod(w, http.MethodPost)
			return
		}
		next(w, r)
	}
}

// replies writes a call's answer: one JSON value, or a stream of one a line.
type replies struct {
	w                    http.ResponseWriter
	streams, begun, gone bool
}

func (o *replies) send(reply any) error {
	line, err := json.Marshal(reply)
	if err != nil {
		return err
	}
	h := o.w.Header() // sent with the first reply, and ignored from then on
	h.Set("Content-Type", "application/json")
	if o.streams {
		h.Set("Content-Type", "application/x-ndjson")
		h.Set("X-Accel-Buffering", "no") // or nginx holds the lines back
	}
	control := o.renewDeadline()
	if _, err = o.w.Write(append(line, '\n')); err == nil && o.streams {
		err = control.Flush()
	}
	o.begun, o.gone = true, err != nil
	return err
}

func (o *replies) fail(e *wire.Refusal) {
	if o.begun {
		_ = o.send(wire.Failure{Error: e}) // the last word either way
		return
	}
	o.renewDeadline()
	refuse(o.w, e)
}

// renewDeadline keeps the time spent thinking from counting against the
// client's time to read.
func (o *replies) renewDeadline() *http.ResponseController {
	control := http.NewResponseController(o.w)
	_ = control.SetWriteDeadline(time.Now().Add(writeTimeout)) // if the connection is closed, the write says so
	return control
}
