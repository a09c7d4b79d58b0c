package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// queueUp sends a request for each letter, which names its client. Each holds its
// place for a second. It returns the clients served in each second, and those refused.
func queueUp(t *testing.T, places, room int, arrivals string) (served, refused string) {
	synctest.Test(t, func(t *testing.T) {
		q, began := NewQueue(places, room), time.Now()
		seconds := make([]string, len(arrivals))
		var mu sync.Mutex
		var requests sync.WaitGroup
		for name := range strings.SplitSeq(arrivals, "") {
			requests.Go(func() {
				turn, err := q.Wait(WithClient(t.Context(), name))
				mu.Lock()
				if errors.Is(err, ErrQueueFull) {
					refused += name
					mu.Unlock()
					return
				}
				seconds[time.Since(began)/time.Second] += name
				mu.Unlock()
				time.Sleep(time.Second)
				turn.End()
			})
			time.Sleep(time.Millisecond)
		}
		requests.Wait()
		served = strings.TrimSpace(strings.Join(seconds, " "))
	})
	return served, refused
}

func TestAQueueIsSharedBetweenClients(t *testing.T) {
	for _, c := range []struct {
		name                      string
		places, room              int
		arrivals, served, refused string
	}{
		{"one alone has it all", 3, 4, "aaaaaaaa", "aaa aaa a", "a"},
		{"a newcomer does not wait", 3, 4, "aaaaaaab", "aaab aaa a", ""},
		{"extra places are bounded", 3, 9, "aaabcde", "aaabc de", ""},
		{"the longest line makes room", 1, 4, "aaaaabc", "a a b c a", "aa"},
		{"two floods get half each", 2, 6, "aaaaaaaabbbbbbbb", "aab ab ab ab", "aaabbbb"},
		{"equals keep their order", 1, 2, "abcd", "a b c", "d"},
		{"clients rotate", 1, 9, "aaabbbcc", "a a b c a b c b", ""},
	} {
		if served, refused := queueUp(t, c.places, c.room, c.arrivals); served != c.served || refused != c.refused {
			t.Errorf("%s: served %q and refused %q; want %q and %q", c.name, served, refused, c.served, c.refused)
		}
	}
}

// Requests give up at the very moments when places come free.
func TestAQueueLosesNoPlaceToCancelledRequests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const places = 3
		q := NewQueue(places, 20)
		var held atomic.Int64
		var requests sync.WaitGroup
		for i := range 1000 {
			requests.Go(func() {
				time.Sleep(time.Duration(i/20) * time.Second)
				ctx, cancel := context.WithTimeout(WithClient(t.Context(), fmt.Sprint(i%7)), time.Duration(i%4)*time.Second)
				defer cancel()
				if turn, err := q.Wait(ctx); err == nil {
					if now := held.Add(1); now >= 2*places {
						t.Errorf("%d places are held", now)
					}
					time.Sleep(time.Second)
					held.Add(-1)
					turn.End()
				}
			})
		}
		requests.Wait()
		if len(q.clients) != 0 {
			t.Errorf("left behind: %+v", q)
		}
	})
}
