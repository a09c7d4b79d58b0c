package server

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/room"
)

// The codes of failures that only a server has.
const (
	codeTooMany api.Code = "too_many"
	codeMethod  api.Code = "method_not_allowed"
)

var statuses = map[api.Code]int{
	api.UnknownCall: http.StatusNotFound,
	api.TooLarge:    http.StatusRequestEntityTooLarge,
	api.Busy:        http.StatusServiceUnavailable,
	room.Storage:    http.StatusServiceUnavailable,
	codeTooMany:     http.StatusTooManyRequests,
	room.Forbidden:  http.StatusForbidden,
	codeMethod:      http.StatusMethodNotAllowed,
	api.Internal:    http.StatusInternalServerError,
}

// A failure is the body of every refusal.
type failure struct {
	Error *api.Error `json:"error"`
}

// explain returns err as a client may see it. What is not meant for clients
// goes to the log instead.
func (s *Server) explain(err error) *api.Error {
	e, ok := errors.AsType[*api.Error](err)
	if !ok {
		e = api.Errorf(api.Internal, "the server failed; its log says why")
	}
	if e.Code == api.Internal {
		s.log.Error("request failed", "error", err)
	}
	return e
}

func refuse(w http.ResponseWriter, e *api.Error) {
	status, ok := statuses[e.Code]
	if !ok {
		status = http.StatusBadRequest
	}
	if e.Code == api.Busy {
		w.Header().Set("Retry-After", "1")
	}
	writeJSON(w, status, failure{e})
}

func refuseMethod(w http.ResponseWriter, allowed string) {
	w.Header().Set("Allow", allowed)
	refuse(w, api.Errorf(codeMethod, "this address takes only %s", allowed))
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // fails only when the client has gone
}
