package wire

import "github.com/dotsboxes/dotsboxes/internal/message"

// A Structure is a position as chains, loops and safe lines.
type Structure struct {
	Components []Component `json:"links"`
	Safe       []string    `json:"safe"`
	// SafeMoves is how many of the safe lines will still be drawn if both players
	// keep to them.
	SafeMoves SafeMoves `json:"safeMoves"`
	// LongChains is the count for the long-chain rule: that of the unopened
	// chains of three or more, less one for each of the Merges, the joints at
	// which two of them meet.
	LongChains int `json:"longChains"`
	Merges     int `json:"merges"`
	Loops      int `json:"loops"`
	// Wants gives each colour's wish for that count, once the boxes on offer are all taken.
	Wants Wants `json:"wants"`
	// DoubleCrossSize is how many boxes on offer the mover can leave to keep control: 2 or
	// 4, or 0 if there is no such choice.
	DoubleCrossSize int `json:"price"`
	// Gives says, of each line that is neither safe nor wins a box, how many boxes
	// the opponent can then take.
	Gives map[string]int `json:"gives"`
	// LeavesBox lists the lines that leave a box which is on offer, apart from a double-cross.
	LeavesBox []string `json:"leavesBox"`
}

// Wants is a parity for each colour.
type Wants struct {
	Blue Parity `json:"blue"`
	Red  Parity `json:"red"`
}

// SafeMoves is a range. Fewest is absent while there are too many lines to tell.
type SafeMoves struct {
	Fewest *int `json:"fewest,omitempty"`
	Most   int  `json:"most"`
}

// A Component is a chain or a loop, with its boxes and its free lines in order.
type Component struct {
	Kind  ComponentKind `json:"kind"`
	Boxes []string      `json:"boxes"`
	Lines []string      `json:"lines"`
}

// A ComponentKind is the shape of a chain or a loop.
type ComponentKind string

// The kinds of component.
const (
	ShortChain ComponentKind = "short"
	LongChain  ComponentKind = "long"
	Loop       ComponentKind = "loop"
	Ring       ComponentKind = "ring" // a long chain with both ends at one joint
	Open       ComponentKind = "open" // boxes on offer
)

// A Parity is a count's remainder by two.
type Parity string

// The parities.
const (
	Even Parity = "even"
	Odd  Parity = "odd"
)

// A ReasonKind is the idea behind a best line.
type ReasonKind string

// The kinds of reason.
const (
	ReasonTake          ReasonKind = "take"            // a box is there for the taking
	ReasonTakeAll       ReasonKind = "take-all"        // a double-cross would gain nothing
	ReasonTakeTheLast   ReasonKind = "take-the-last"   // every box left is on offer
	ReasonTakeThenLeave ReasonKind = "take-then-leave" // this turn ends in a double-cross
	ReasonDoubleCross   ReasonKind = "double-cross"
	ReasonControl       ReasonKind = "control"   // a safe line that wins the fight for parity
	ReasonLastSafe      ReasonKind = "last-safe" // it leaves the opponent no safe line
	ReasonSacrifice     ReasonKind = "sacrifice" // better than every safe line
	ReasonOnlyComponent ReasonKind = "only-link" // one chain or loop is left
	ReasonSmallest      ReasonKind = "smallest"  // no line gives away less
	ReasonMiddleCut     ReasonKind = "middle-cut"
	ReasonLoopFirst     ReasonKind = "loop-first"
	ReasonLoopAhead     ReasonKind = "loop-ahead" // it lets the mover open a loop before any long chain
	ReasonLastGift      ReasonKind = "last-gift"  // of the gifts, one that leaves the opponent to open a long chain or loop
	ReasonBest          ReasonKind = "best"       // proved, with no simpler story
	ReasonLooksBest     ReasonKind = "looks-best" // not proved
)

// A Hint is the line to draw, and why.
type Hint struct {
	Line   string       `json:"line"`
	Kind   ReasonKind   `json:"kind"`
	Reason string       `json:"reason"` // in English
	Says   message.Text `json:"says"`
	// Exact is set if the line is proved best. Only then are there a score, and
	// an outlook such as "win 14–11".
	Exact   bool   `json:"exact"`
	Score   *int   `json:"score,omitempty"`
	Outlook string `json:"outlook,omitempty"`
	// Play is the best play that the reason speaks of, if any.
	Play []string `json:"play"`
}

// BestPlay holds the game with one way for both sides to finish it perfectly.
type BestPlay struct {
	View View `json:"view"`
}

// An Analysis holds news of some lines. It replaces what was said of them
// before, and a line that is once in Exact never comes again.
type Analysis struct {
	Exact     map[string]int      `json:"exact,omitempty"`
	Estimates map[string]Estimate `json:"estimates,omitempty"`
}

// An Estimate is a guess at the mover's chance of winning, from 0 to 1, and at
// the final margin. A tie counts as half a win.
type Estimate struct {
	Chance float64 `json:"chance"`
	Score  float64 `json:"score"`
}

// A Review is one move's verdict, from the last move to the first, or
// once, as soon as it is known, the move that decided the game.
type Review struct {
	Move    *Verdict `json:"move,omitempty"`
	Decider *Decider `json:"decider,omitempty"`
}

// A Verdict is the coach's finding on one move, counted from 1. If it is exact,
// Before and After are the mover's score with best play and with the line
// played, and it has a Mistake if they differ. If not, in a review it has a Guess.
type Verdict struct {
	Number  int      `json:"number"`
	Line    string   `json:"line"`
	By      Colour   `json:"by"`
	Exact   bool     `json:"exact"`
	Before  *int     `json:"before,omitempty"`
	After   *int     `json:"after,omitempty"`
	Mistake *Mistake `json:"mistake,omitempty"`
	Guess   *Guess   `json:"guess,omitempty"`
}

// A MistakeKind is the idea that a line missed.
type MistakeKind string

// The kinds of mistake.
const (
	MistakeMissedDoubleCross   MistakeKind = "missed-double-cross"
	MistakeNeedlessDoubleCross MistakeKind = "needless-double-cross"
	MistakeLeftBoxes           MistakeKind = "left-boxes"
	MistakeWrongChain          MistakeKind = "wrong-chain"
	MistakeWrongLoop           MistakeKind = "wrong-loop"
	MistakeCutAtTheEnd         MistakeKind = "cut-at-the-end"
	MistakeGaveBoxesAway       MistakeKind = "gave-boxes-away"
	MistakeLostParity          MistakeKind = "lost-parity"
	MistakeMissedSacrifice     MistakeKind = "missed-sacrifice"
	MistakeInaccuracy          MistakeKind = "inaccuracy" // none of the above
)

// Title names the kind for a person.
func (k MistakeKind) Title() *message.Message { return message.New("mistake." + string(k)) }

// A Mistake is what is wrong with a move that is proved not to be best.
type Mistake struct {
	Kind MistakeKind `json:"kind"`
	// Habit is left-boxes, gave-boxes-away or wrong-chain if the plain good habit did better, whatever did best.
	Habit  MistakeKind  `json:"habit,omitempty"`
	Title  string       `json:"title"` // the English of the message mistake.KIND
	Text   string       `json:"text"`
	Says   message.Text `json:"says"`
	Cost   int          `json:"cost"` // in boxes
	Better string       `json:"better"`
	// Play is the best play after the better line that the text speaks of, if any.
	Play []string `json:"play"`
	// Before and After are the move's scores in words, such as "win 14–11".
	Before string    `json:"outlookBefore"`
	After  string    `json:"outlookAfter"`
	Lesson LessonRef `json:"lesson"`
}

// A Guess holds the line that looks best, its estimate, and that of the line
// played. It is the line played, unless another's chance is more than 0.15 higher.
type Guess struct {
	Line   string   `json:"line"`
	Best   Estimate `json:"best"`
	Played Estimate `json:"played"`
}

// A Decider is the move that decided the game. Number is absent if no move did.
// Unless it is exact, the move is only likely.
type Decider struct {
	Number int          `json:"number,omitempty"`
	Exact  bool         `json:"exact"`
	Text   string       `json:"text"`
	Says   message.Text `json:"says"`
}
