package api

import "fmt"

// A Code is the kind of a failure, for programs to act on.
type Code string

// The codes.
const (
	BadRequest  Code = "bad_request"
	UnknownCall Code = "unknown_call"
	TooLarge    Code = "too_large"
	Busy        Code = "busy"
	// Internal is a fault in the program, which takes back the call's earlier
	// replies. A transport gives this code to any error that has none.
	Internal Code = "internal"
)

// An Error is a refusal. Its message names the cause, for a person to read.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Errorf makes a refusal.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{code, fmt.Sprintf(format, args...)}
}

// refuse blames the request for err, which must not be nil.
func refuse(err error) error { return &Error{BadRequest, err.Error()} }
