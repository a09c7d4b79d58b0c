package wire

import "github.com/dotsboxes/dotsboxes/internal/message"

// A Code is the kind of a refusal, for programs to act on.
type Code string

// The codes.
const (
	BadRequest  Code = "bad_request"        // bad JSON, an illegal line, an impossible size
	Forbidden   Code = "forbidden"          // no seat, the wrong role, another site's request, or a host name that is not the server's
	UnknownCall Code = "unknown_call"       // no call has that name
	NotFound    Code = "not_found"          // the match or class never was, or has been deleted
	WrongMethod Code = "method_not_allowed" // a call must be a POST
	Stale       Code = "stale"              // the match or class has moved on, as it has when a request comes twice
	TooLarge    Code = "too_large"          // past a stated limit
	TooMany     Code = "too_many"           // past a limit on one address
	Internal    Code = "internal"           // a fault in the program, which takes back the call's earlier replies
	Busy        Code = "busy"               // too many searches or connections, or the server is stopping: try again
	BotFailed   Code = "bot_failed"         // an outside program crashed, hung or named a line that is not free
	Storage     Code = "storage"            // the request could not be saved, and so was not done
)

// A Refusal names its cause for a person to read: in English, and as a value.
type Refusal struct {
	Code    Code             `json:"code"`
	Message string           `json:"message"`
	Says    *message.Message `json:"says"`
}

// Refuse makes a refusal, which is an error.
func Refuse(code Code, cause error) *Refusal { return &Refusal{code, cause.Error(), message.Of(cause)} }

// Because makes a refusal whose cause is a message in the catalogue.
func (c Code) Because(kind string, args ...any) *Refusal {
	return Refuse(c, message.New(kind, args...))
}

func (r *Refusal) Error() string { return r.Message }

// A Failure stands in place of a reply, or ends a stream.
type Failure struct {
	Error *Refusal `json:"error"`
}
