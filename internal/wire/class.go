package wire

import (
	"time"

	"github.com/dotsboxes/dotsboxes/internal/game"
)

// The limits of a class.
const (
	CodeLength = 8
	PassLength = 6
	MaxPupils  = 100
	MaxTables  = 2000 // games, over the life of a class
)

// Terms are how a class plays its next games.
type Terms struct {
	Size    string       `json:"size"`
	Start   Start        `json:"start,omitempty"`
	Clock   *TimeControl `json:"clock,omitempty"`
	Pairing Pairing      `json:"pairing,omitempty"` // swiss if absent
	Level   Level        `json:"level,omitempty"`   // for an odd pupil: any but master, and easy if absent
}

// A Pairing is a way to choose opponents.
type Pairing string

// The pairings.
const (
	Swiss      Pairing = "swiss"       // in rounds, by points
	RoundRobin Pairing = "round-robin" // in rounds, until everyone has played everyone
	Arena      Pairing = "arena"       // a new opponent after each game, until the round is ended
)

// A NewClass asks for a class.
type NewClass struct {
	Terms Terms `json:"terms"`
	// Secret is the teacher's: at least MinSecret random characters.
	Secret string `json:"secret"`
}

// A ClassCode is the CodeLength letters that let pupils find a class.
type ClassCode struct {
	Code string `json:"code"`
}

// A ClassTicket names a class, by its code in either case, and who is asking.
type ClassTicket struct {
	Code string `json:"code"`
	// Secret is the teacher's or a pupil's. A newcomer makes one before joining.
	Secret string `json:"secret"`
}

// A ClassGamesRequest asks for the games of a class whose numbers are above After.
type ClassGamesRequest struct {
	ClassTicket
	After int `json:"after,omitempty"`
}

// An Archive is a ZIP file with one record for each game.
type Archive struct {
	Data []byte `json:"data"` // in base64
}

// A ClassHello is the first message on a socket to a class.
type ClassHello struct {
	Type string `json:"type" jsonschema:"enum=hello"`
	ClassTicket
}

// A ClassRequest is something that a visitor wants done. Its type says which fields it needs.
type ClassRequest struct {
	Type    ClassRequestType `json:"type"`
	Name    string           `json:"name,omitempty"`
	Pass    string           `json:"pass,omitempty"`
	Table   int              `json:"table,omitempty"`   // a game's number
	Version int              `json:"version,omitempty"` // that of the game which the sender was looking at
	Line    string           `json:"line,omitempty"`
	Task    string           `json:"task,omitempty"` // lesson/ID or puzzle/ID
	Pupil   int              `json:"pupil,omitempty"`
	Round   int              `json:"round,omitempty"` // the one that the sender was looking at
	Terms   *Terms           `json:"terms,omitempty"`
	Winner  game.Outcome     `json:"winner,omitempty"`
}

// A ClassRequestType is what a request to a class asks for.
type ClassRequestType string

// The types of request.
const (
	ClassSync   ClassRequestType = "sync"        // anyone: asks for a reply
	ClassJoin   ClassRequestType = "join"        // a guest: becomes a pupil, with a name
	ClassClaim  ClassRequestType = "claim"       // a guest: takes a pupil's place, with a pass
	ClassMove   ClassRequestType = "move"        // a pupil: draws a line at a table and version
	ClassResign ClassRequestType = "resign"      // a pupil: gives up at a table
	ClassDone   ClassRequestType = "done"        // a pupil: has finished a task
	StartRound  ClassRequestType = "start-round" // the teacher: ends a round, and pairs the next
	EndRound    ClassRequestType = "end-round"   // the teacher: decides a round's unfinished games by their boxes
	Award       ClassRequestType = "award"       // the teacher: names the winner at a table
	SetTerms    ClassRequestType = "terms"       // the teacher: sets the terms
	SendTask    ClassRequestType = "send"        // the teacher: sends everyone to a task, or with none calls them back
	Rename      ClassRequestType = "rename"      // the teacher: gives a pupil another name
	Remove      ClassRequestType = "remove"      // the teacher: removes a pupil, and forgets the name
	IssuePass   ClassRequestType = "pass"        // the teacher: asks for a pass that moves a pupil to another device
	CloseDoor   ClassRequestType = "close"       // the teacher: lets no more join
	OpenDoor    ClassRequestType = "open"        // the teacher: lets them again
	DeleteClass ClassRequestType = "delete"      // the teacher: deletes the class and its games
)

// ClassNews is what has changed for a visitor. The first has everything.
type ClassNews struct {
	Class *Class   `json:"class,omitempty"`
	Game  *OwnGame `json:"game,omitempty"`
	// Tables, for the teacher, has each game of the wall that is new or has changed.
	Tables []Table  `json:"tables,omitempty"`
	Error  *Refusal `json:"error,omitempty"`
}

// An OwnGame is a pupil's latest game. Its round is its table's number.
type OwnGame struct {
	State
	Known int `json:"known,omitempty"` // as in a Table
}

// A Role is what a secret makes its holder.
type Role string

// The roles.
const (
	AsTeacher Role = "teacher"
	AsPupil   Role = "pupil"
	AsGuest   Role = "guest" // has not joined, or was removed or moved to another device
)

// A Class is a class as one visitor may see it, but for the boards.
type Class struct {
	Role    Role      `json:"role"`
	Open    bool      `json:"open"` // the door
	Expires time.Time `json:"expires"`
	Terms   Terms     `json:"terms"`
	Round   int       `json:"round"`   // 0 before the first
	Playing bool      `json:"playing"` // whoever has no game in this round will get one
	// Task is where everyone has been sent, and Sent counts the sendings.
	Task  string   `json:"task,omitempty"`
	Sent  int      `json:"sent"`
	Tasks []string `json:"tasks"` // all that were ever sent
	// Pupils are in order of rank. A pupil is told only of themself, and a guest of none.
	Pupils []Pupil `json:"pupils"`
	// Wall has the numbers of the tables that the teacher is shown.
	Wall []int `json:"wall"`
	// AllMet is set for the teacher once all who are here have played each other.
	AllMet bool `json:"allMet,omitempty"`
}

// A Pupil is a member of a class, with their results.
type Pupil struct {
	ID      int     `json:"id"`
	Name    string  `json:"name"`
	Present bool    `json:"present"`
	Rank    int     `json:"rank,omitempty"` // for the teacher; equals share one
	Points  float64 `json:"points"`         // 1 for a win, 0.5 for a tie
	Wins    int     `json:"wins"`
	Ties    int     `json:"ties"`
	Losses  int     `json:"losses"`
	// Opponents is the first tie-break, for the teacher: the sum of their points.
	Opponents float64 `json:"opponents"`
	Boxes     int     `json:"boxes"` // the second: all that they have won
	// Used and Missed count double-crosses that are proved to have been best.
	Used   int      `json:"used"`
	Missed int      `json:"missed"`
	Done   []string `json:"done"`           // tasks
	Pass   string   `json:"pass,omitempty"` // for the teacher: PassLength digits, while they work
}

// A Table is a game of a class.
type Table struct {
	Number  int     `json:"number"`
	Version int     `json:"version"`
	Blue    int     `json:"blue"`            // a pupil's ID
	Red     int     `json:"red"`             // likewise, or 0 for the computer
	Level   Level   `json:"level,omitempty"` // the computer's
	Clock   *Clock  `json:"clock,omitempty"`
	Result  *Result `json:"result,omitempty"`
	View    View    `json:"view"`
	// Known counts the first moves, which both of the view's lists leave out, as
	// the last news of this game had them.
	Known int `json:"known,omitempty"`
}
