package learn

// parityLessons teach how to get control in the first place, and end the course.
func parityLessons() []Lesson { return []Lesson{longChainRule(), sacrifice(), beatHard()} }

func longChainRule() Lesson {
	return Lesson{
		ID: "long-chain-rule", Title: "The long-chain rule",
		Rule: "On the classic board the first player wants an [even](first-wants) number of long chains, and the other an [odd](second-wants) number.",
		Steps: []Step{{
			Board: `
				+---+---+   +   +---+
				|       |   |
				+   +   +   +---+---+
				|       |           |
				+---+---+---+---+   +
				            |       |
				+---+---+   +   +---+`,
			Task:    "Who gets control? That depends on the long chains: those of [3 or more](long-from) boxes. Loops do not count. How many long chains are here?",
			Choices: []string{"1", "2", "3", "4"}, Answer: "[2](long)",
			Help:   "Count only the chains of [3 or more](long-from). Leave out the [loop of 4](loop) and the [chain of 2](chain).",
			Praise: "Yes, the chains of [3 and 6](chain). Whoever opens a long chain lets the other player take control.",
		}, {
			Board: `
				+---+   +   +
				    |   |   |
				+   +   +   +
				|   |       |
				+   +---+   +
				|           |
				+---+---+   +`,
			Task:   "You moved first, and on this board the first player gets control if the number of long chains is [even](wish). There is [one](long) so far. The starred line joins short chains, to make [two](long f3).",
			Praise: "With [two long chains](long f3), [Red had to open them](control), and you win [7–2](final). The other safe line would have lost [1–8](after f1).",
			Guided: true, Structure: true,
		}, {
			Board: `
				+---+---+---+   +---+
				        |       |
				+---+   +   +   +   +
				    |       |       |
				+   +---+---+   +---+
				|   |       |       |
				+   +   +   +---+   +`,
			Task:      "Again you want an [even](wish) number. The [two green lines](safe) are safe. Which of them joins short chains into another long chain?",
			Praise:    "[Two long chains](long h5) gave you [control](control), and you win [11–4](final). Start counting while there are still safe lines to choose from.",
			Structure: true,
		}},
	}
}

func sacrifice() Lesson {
	return Lesson{
		ID: "sacrifice", Title: "Sacrifice for control",
		Rule: "Give away a few boxes, if that makes the number of long chains right for you.",
		Steps: []Step{{
			Board: `
				+   +   +---+---+   +
				|       |           |
				+---+---+   +---+---+
				|       |   |
				+   +   +   +   +   +
				|   |   |   |   |
				+   +   +   +   +---+`,
			Task:   "You want an [even](wish) number, and there are [2 long chains](long). But the [one safe line](safe), in green, would join short chains and make it [3](long k4)! Draw the starred line: it gives away [2 boxes](gives h3) to stop that.",
			Praise: "A gift on purpose is a sacrifice. It kept the count at [two](long h3), and you win [9–6](final). The safe line would have lost [6–9](after k4).",
			Guided: true, Structure: true,
		}, {
			Board: `
				+   +   +   +---+   +
				    |   |       |   |
				+---+   +---+   +   +
				    |           |   |
				+   +---+---+---+   +
				            |       |
				+---+---+   +   +---+`,
			Task:      "You want an [even](wish) number again. Picture the board after the [one safe line](safe), in green. How many long chains would there be? Find a sacrifice that stops that.",
			Praise:    "The safe line would have made [three long chains](long a2). You gave [2 boxes](gives e2) to keep it at [two](long e2), and won [9–6](final).",
			Structure: true,
		}},
	}
}

func beatHard() Lesson {
	return Lesson{
		ID: "beat-hard", Title: "Put it all together",
		Rule: "[Hard takes every box](hard-is-greedy), so it never keeps control. You can!",
		Steps: []Step{{
			Board: `
				+---+---+---+   +   +
				                |   |
				+---+---+---+---+   +
				|       | R | R |
				+   +   +---+---+---+
				|       | B | B | B |
				+---+---+---+---+---+
				            |       |
				+---+---+   +   +   +
				| R | R |       |   |
				+---+---+---+---+   +`,
			Task:   "The end of a game on the classic board. You are behind [3–4](score) and [no line is safe](safe). Use all that you know, and win.",
			Praise: "You win [13–12](final) against perfect play! Now beat Hard: draw safe lines, give away short chains, and double-cross in long chains.",
		}},
	}
}
