package api

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

type clientKey struct{}

// WithClient says whose request a context belongs to, for queues to be fair
// between clients. Requests that name none count as one client's.
func WithClient(ctx context.Context, client string) context.Context {
	return context.WithValue(ctx, clientKey{}, client)
}

// ErrQueueFull is the refusal of a request for which a Queue has no room.
var ErrQueueFull = errors.New("the queue is full")

// A Queue shares a number of places between clients. One that is alone may fill
// them all, and the whole waiting room, but never at another's cost:
//
//   - A free place goes to the client that holds fewest, and among those in rotation.
//   - A client with no place does not wait while another holds several. It gets an
//     extra one, so up to twice the places may be held until some are given back.
//   - A full waiting room turns away the newest request of the client with most in it.
type Queue struct {
	places, room int

	mu      sync.Mutex
	clients []*client // those that hold or wait, in the order in which they came or were last served
}

type client struct {
	name    string
	held    int
	waiting []chan bool // oldest first; each is told once whether it has a place
}

func (c *client) present() int { return c.held + len(c.waiting) }

// NewQueue returns a queue with room for so many requests to wait.
func NewQueue(places, room int) *Queue { return &Queue{places: places, room: room} }

// A Turn is a place in use.
type Turn struct {
	// Crowd is how many requests there were when the turn began, this one included,
	// counting no more of any other client's than of its own.
	Crowd int
	// End gives the place back. It must be called exactly once.
	End func()
}

// leastThought is what a turn gets however long the queue is.
const leastThought = 50 * time.Millisecond

// Share cuts a turn's time to think in proportion, while others wait.
func (q *Queue) Share(limit time.Duration, turn Turn) time.Duration {
	share := limit * time.Duration(q.places) / time.Duration(max(turn.Crowd, q.places))
	return max(share, min(limit, leastThought))
}

// Wait returns a turn for the context's client, or ErrQueueFull, or the
// context's error.
func (q *Queue) Wait(ctx context.Context) (Turn, error) {
	name, _ := ctx.Value(clientKey{}).(string)
	answer := make(chan bool, 1)
	c := q.join(name, answer)
	select {
	case served := <-answer:
		if !served {
			return Turn{}, ErrQueueFull
		}
		return Turn{q.crowd(c), func() { q.giveBack(c) }}, nil
	case <-ctx.Done():
		if !q.withdraw(c, answer) && <-answer { // it was served just then
			q.giveBack(c)
		}
		return Turn{}, ctx.Err()
	}
}

func (q *Queue) join(name string, answer chan bool) *client {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.IndexFunc(q.clients, func(c *client) bool { return c.name == name })
	if i < 0 {
		i, q.clients = len(q.clients), append(q.clients, &client{name: name})
	}
	c := q.clients[i]
	c.waiting = append(c.waiting, answer)
	q.serve()
	longest, waiting := c, 0
	for _, other := range q.clients {
		waiting += len(other.waiting)
		if len(other.waiting) > len(longest.waiting) {
			longest = other
		}
	}
	if waiting > q.room {
		q.remove(longest, len(longest.waiting)-1) <- false
	}
	return c
}

// withdraw reports whether the request was still waiting.
func (q *Queue) withdraw(c *client, answer chan bool) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	i := slices.Index(c.waiting, answer)
	if i >= 0 {
		q.remove(c, i)
	}
	return i >= 0
}

func (q *Queue) giveBack(c *client) {
	q.mu.Lock()
	defer q.mu.Unlock()
	c.held--
	q.forgetIfIdle(c)
	q.serve()
}

func (q *Queue) crowd(c *client) (crowd int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, other := range q.clients {
		crowd += min(other.present(), c.present())
	}
	return crowd
}

// serve hands out all the places that it may.
func (q *Queue) serve() {
	for c := q.next(); c != nil; c = q.next() {
		c.held++
		q.clients = append(q.without(c), c)
		q.remove(c, 0) <- true
	}
}

// next returns the client that may have a place now, if any.
func (q *Queue) next() (next *client) {
	var held, holders int
	for _, c := range q.clients {
		held += c.held
		holders += min(c.held, 1)
		if len(c.waiting) > 0 && (next == nil || c.held < next.held) {
			next = c
		}
	}
	if next == nil || holders >= q.places || next.held > 0 && held >= q.places {
		return nil
	}
	return next
}

// remove takes a request out of the waiting room.
func (q *Queue) remove(c *client, i int) chan bool {
	answer := c.waiting[i]
	c.waiting = slices.Delete(c.waiting, i, i+1)
	q.forgetIfIdle(c)
	return answer
}

func (q *Queue) forgetIfIdle(c *client) {
	if c.present() == 0 {
		q.clients = q.without(c)
	}
}

func (q *Queue) without(c *client) []*client {
	return slices.DeleteFunc(q.clients, func(other *client) bool { return other == c })
}
