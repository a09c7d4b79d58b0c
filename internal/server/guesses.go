package server

import (
	"errors"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A class's code is short enough to type, so wrong ones are rationed.
// docs/hosting.md works out what these numbers leave a guesser.
const (
	guessesAtOnce = 120 // from one address: a whole class may mistype
	guessEvery    = 5 * time.Second
	// Past this rate in the whole server, one wrong code costs an address all that it had.
	allGuessesPerSecond = 10
	// refusedAfter hides how long the search for the code took.
	refusedAfter = time.Second
)

type guesses struct {
	mu        sync.Mutex
	all       *rate.Limiter
	addresses allowances
}

func newGuesses() *guesses {
	return &guesses{
		all:       rate.NewLimiter(allGuessesPerSecond, 60*allGuessesPerSecond),
		addresses: allowances{rate: rate.Every(guessEvery), most: guessesAtOnce},
	}
}

// mayKnow reports whether a client may be told if a code was right, and counts one that was wrong.
func (g *guesses) mayKnow(client netip.Prefix, wrong bool) bool {
	site, _ := client.Addr().Prefix(min(client.Bits(), 48)) // one subscriber may have that much of IPv6
	g.mu.Lock()
	defer g.mu.Unlock()
	allowance := g.addresses.of(site)
	if allowance.Tokens() < 1 {
		return false
	}
	if wrong && g.all.Allow() {
		allowance.Reserve()
	} else if wrong {
		allowance.ReserveN(time.Now(), guessesAtOnce)
	}
	return true
}

// withCode runs a search for a class. Whoever proves to be in it gets the answer.
// Anyone else who has guessed too often gets one refusal, whatever the code was.
func (s *Server) withCode(r *http.Request, search func() (member bool, err error)) error {
	client, began := s.client(r), time.Now()
	member, err := search()
	refusal, _ := errors.AsType[*wire.Refusal](err)
	if member || s.guesses.mayKnow(client, refusal != nil && refusal.Code == wire.NotFound) {
		return err
	}
	err = wire.TooMany.Because("refusal.class.too-many-guesses")
	s.logLimit(client, err)
	time.Sleep(refusedAfter - time.Since(began))
	return err
}
