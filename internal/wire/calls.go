// Package wire is every request, reply, socket message and limit that the page
// and other clients see. The OpenAPI description and the page's types are made
// from its types and their comments.
package wire

import "reflect"

// The calls that need no server.
var (
	CallPosition  = call[GameRequest, View]("position", "What the rules make of a game")
	CallMove      = call[MoveRequest, MoveReply]("move", "The computer's next line, one a call even in a run of captures")
	CallBots      = call[Empty, Bots]("bots", "The outside programs that the move call can ask")
	CallRead      = call[ReadRequest, ReadReply]("read", "Read a game in any known format")
	CallList      = call[ReadRequest, ListReply]("list", "The games in a file that holds several")
	CallWrite     = call[WriteRequest, WriteReply]("write", "Write a game in one of the formats")
	CallStructure = call[GameRequest, Structure]("structure", "A position's chains, loops and safe lines")
	CallNimstring = stream[GameRequest, Nimstring]("nimstring", "A position's regions, their Nimstring values and who gets control")
	CallHint      = call[GameRequest, Hint]("hint", "The line to draw in an unfinished game, and why")
	CallAnalysis  = stream[GameRequest, Analysis]("analysis", "The value of every free line in an unfinished game")
	CallBestPlay  = call[GameRequest, BestPlay]("best-play", "A game finished perfectly by both sides, if ten seconds can prove it")
	CallJudge     = call[GameRequest, Verdict]("judge", "The verdict on the last move, if two seconds can prove it")
	CallReview    = stream[GameRequest, Review]("review", "The verdict on every move, and the move that decided the game")
	CallDebrief   = call[DebriefRequest, Debrief]("debrief", "What one side should learn from a finished game, within about a second")
	CallLessons   = call[Empty, Lessons]("lessons", "The whole course")
	CallPuzzles   = call[PuzzlesRequest, Puzzles]("puzzles", "The themes, the puzzles and a day's puzzle")
	CallPuzzle    = call[PuzzleRequest, Puzzle]("puzzle", "One puzzle, with its board")
	CallAttempt   = call[AttemptRequest, Feedback]("attempt", "Try a line in a lesson or a puzzle")
	CallClue      = call[ExerciseRequest, Clue]("clue", "The right lines in a lesson or a puzzle")
)

// The calls that only a server answers.
var (
	CallInvite = call[Invitation, Invited]("friends/invite", "Make a match, with the sender seated")
	CallPeek   = call[PeekRequest, PeekReply]("friends/peek", "The states of matches, without being shown as present")
	CallReach  = call[Empty, Reach]("friends/reach", "Who can open this server's links")
	CallOpen   = call[Empty, Reach]("friends/open", "Listen on the local network too; only from the server's own computer")
	CallQR     = call[QRRequest, QRReply]("friends/qr", "A text as a QR code")
	CallGames  = call[MatchGamesRequest, Games]("friends/games", "Every game of a match")

	CallCreateClass  = call[NewClass, ClassCode]("class/create", "Make a class, with the sender as its teacher")
	CallClassGames   = call[ClassGamesRequest, Games]("class/games", "Every game of a class, for its teacher")
	CallClassRecords = call[ClassTicket, Archive]("class/records", "Every game of a class as a record, for its teacher")
)

// Empty is the request of a call that takes nothing.
type Empty struct{}

// A Description is a row of the table of calls.
type Description struct {
	Name, Summary  string
	Request, Reply reflect.Type
	Streams        bool
}

// Calls describes all the calls above, in order.
var Calls []*Description

// A Call gives one reply. Handlers are registered against it, so their types must fit.
type Call[Request, Reply any] struct{ *Description }

// A Stream is a call that replies as it goes.
type Stream[Request, Reply any] Call[Request, Reply]

func call[Request, Reply any](name, summary string) Call[Request, Reply] {
	d := &Description{Name: name, Summary: summary, Request: reflect.TypeFor[Request](), Reply: reflect.TypeFor[Reply]()}
	Calls = append(Calls, d)
	return Call[Request, Reply]{d}
}

func stream[Request, Reply any](name, summary string) Stream[Request, Reply] {
	c := call[Request, Reply](name, summary)
	c.Streams = true
	return Stream[Request, Reply](c)
}
