package wire

import "github.com/dotsboxes/dotsboxes/internal/game"

// A Hello is a socket's first message. The ticket is not in the URL, where
// proxies would log it.
type Hello struct {
	Type string `json:"type" jsonschema:"enum=hello"`
	Ticket
	Presence bool `json:"presence,omitempty"` // the client takes presence messages
}

// A ClientMessage is something that a visitor wants done to the match.
type ClientMessage struct {
	Type RequestType `json:"type"`
	// Version is that of the state which the sender was looking at. It keeps a
	// request that comes late or twice from meaning something else.
	Version int    `json:"version,omitempty"`
	Line    string `json:"line,omitempty"` // for a move
	Name    string `json:"name,omitempty"` // for joining
}

// A RequestType is what a client's message asks for.
type RequestType string

// The types of request.
const (
	Join     RequestType = "join"     // gives the free seat to the hello's secret
	Cancel   RequestType = "cancel"   // withdraws an invitation that nobody has taken
	Play     RequestType = "move"     // draws a line
	Resign   RequestType = "resign"   // gives up the game
	TakeBack RequestType = "takeback" // asks to undo the sender's last turn and any reply to it
	Rematch  RequestType = "rematch"  // asks for a new game with the sides swapped
	Accept   RequestType = "accept"   // takes the opponent's offer
	Decline  RequestType = "decline"  // turns it down
	Sync     RequestType = "sync"     // asks for the state again
)

// A ServerMessage has one of its fields.
type ServerMessage struct {
	State    *State    `json:"state,omitempty"`
	Presence *Presence `json:"presence,omitempty"`
	Error    *Refusal  `json:"error,omitempty"`
}

// A State is the whole match as one visitor sees it. Each replaces the last, so
// a visitor who misses some has lost nothing.
type State struct {
	// Version rises with each change. Presence and the passing of time are none.
	Version    int     `json:"version"`
	Status     Status  `json:"status"`
	You        Owner   `json:"you"` // nobody for a spectator
	Blue       Player  `json:"blue"`
	Red        Player  `json:"red"`
	Level      Level   `json:"level,omitempty"` // in a class: the computer's, if it plays red
	Spectators int     `json:"spectators"`
	Round      int     `json:"round"` // 1, and one more for each rematch
	Ties       int     `json:"ties"`
	Clock      *Clock  `json:"clock,omitempty"`
	Offer      *Offer  `json:"offer,omitempty"`
	Result     *Result `json:"result,omitempty"`
	View       View    `json:"view"`
}

// A Status is how far a match has come.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
	Expired Status = "expired"
)

// A Player is what anyone may know of a seat.
type Player struct {
	Name    string `json:"name"`
	Seated  bool   `json:"seated"`
	Present bool   `json:"present"`
	Wins    int    `json:"wins"` // in this match
}

// A Clock is the time left, in milliseconds, and whose is passing.
type Clock struct {
	TimeControl
	Blue    int64 `json:"blue"`
	Red     int64 `json:"red"`
	Running Owner `json:"running"`
}

// An Offer is what one player has asked of the other. A move ends it.
type Offer struct {
	Kind     OfferKind `json:"kind"`
	By       Colour    `json:"by"`
	Declined bool      `json:"declined,omitempty"`
}

// An OfferKind is what is asked for.
type OfferKind string

// The kinds of offer.
const (
	OfferTakeBack OfferKind = "takeback"
	OfferRematch  OfferKind = "rematch"
)

// A Result is how a game ended.
type Result struct {
	Winner game.Outcome `json:"winner"`
	Reason Ending       `json:"reason"`
}

// An Ending is what ended a game.
type Ending string

// The endings.
const (
	ByBoxes       Ending = "boxes"
	ByResignation Ending = "resignation"
	ByTime        Ending = "time"
	ByTeacher     Ending = "teacher" // only in a class
)

// A Presence is who is connected to a match.
type Presence struct {
	Blue       bool `json:"blue"`
	Red        bool `json:"red"`
	Spectators int  `json:"spectators"`
}
