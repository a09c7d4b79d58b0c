package room

import "github.com/dotsboxes/dotsboxes/internal/api"

// The codes of refusals, beside api.BadRequest.
const (
	// NotFound is for a match that never was, or an invitation that expired.
	NotFound api.Code = "not_found"
	// Forbidden is for a request that needs a seat, or a seat that is taken.
	Forbidden api.Code = "forbidden"
	// Stale is for a request that the match has moved on from, as it has when a
	// request comes twice.
	Stale api.Code = "stale"
	// Storage is for a request that could not be saved, and so was not done.
	Storage api.Code = "storage"
)

func illegal(format string, args ...any) error { return api.Errorf(api.BadRequest, format, args...) }

func stale() error { return api.Errorf(Stale, "the game has moved on since that was sent") }

func notFound() error {
	return api.Errorf(NotFound, "there is no game at this link: it may be mistyped, or the invitation has expired")
}
