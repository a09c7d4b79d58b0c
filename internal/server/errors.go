package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

var statuses = map[wire.Code]int{
	wire.UnknownCall: http.StatusNotFound,
	wire.NotFound:    http.StatusNotFound,
	wire.TooLarge:    http.StatusRequestEntityTooLarge,
	wire.Busy:        http.StatusServiceUnavailable,
	wire.Storage:     http.StatusServiceUnavailable,
	wire.TooMany:     http.StatusTooManyRequests,
	wire.Forbidden:   http.StatusForbidden,
	wire.WrongMethod: http.StatusMethodNotAllowed,
	wire.BotFailed:   http.StatusFailedDependency, // proxies put their own page in place of a 502
	wire.Internal:    http.StatusInternalServerError,
}

// explain returns err as a client may see it. What is not meant for clients
// goes to the log instead.
func (s *Server) explain(err error) *wire.Refusal {
	e, ok := errors.AsType[*wire.Refusal](err)
	if !ok {
		e = wire.Internal.Because("refusal.internal")
	}
	if e.Code == wire.Internal {
		s.log.Error("request failed", "error", err)
	}
	return e
}

func refuse(w http.ResponseWriter, e *wire.Refusal) {
	if e.Code == wire.Busy {
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, cmp.Or(statuses[e.Code], http.StatusBadRequest), wire.Failure{Error: e})
}

func refuseMethod(w http.ResponseWriter, allowed string) {
	w.Header().Set("Allow", allowed)
	refuse(w, wire.Refuse(wire.WrongMethod, fmt.Errorf("this address takes only %s", allowed)))
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only when the client has gone
}
