package learn

// controlLessons teach the endgame: how to keep control, and when not to.
func controlLessons() []Lesson { return []Lesson{doubleCross(), lastChain(), loops(), middleCut()} }

func doubleCross() Lesson {
	return Lesson{
		ID: "double-cross", Title: "The double-cross",
		Rule: "Leave the [last two boxes](price) of a chain, and Red must open the next.",
		Steps: []Step{{
			Board: `
				+---+---+---+
				:
				+---+---+---+
				|           |
				+   +---+   +
				|       |   |
				+---+   +   +`,
			Task:   "If you take [all 3](offer), you must then open the [chain of 6](chain). So do not take them all! Follow the marked lines.",
			Praise: "That is the double-cross! Red took your [two boxes](price), so [Red had to move again and open the big chain](control). You win [7–2](final). Taking all would have lost [3–6](taking).",
			Guided: true, Structure: true,
		}, {
			Board: `
				+---+---+---+   +   +
				:               |   |
				+---+---+---+---+   +
				                    |
				+---+---+---+---+---+

				+---+---+---+---+---+`,
			Task:      "Now you try. Stop when [two boxes](price) of the chain are left, skip the next line, and draw the line at the far end. Do it again in the next chain, but take the last chain whole.",
			Praise:    "You win [11–4](final). [Red had to open every chain](control). That is called having control.",
			Structure: true,
		}},
	}
}

func lastChain() Lesson {
	return Lesson{
		ID: "last-chain", Title: "Eat the last chain whole",
		Rule: "When no big chain is still to come, take everything.",
		Steps: []Step{{
			Board: `
				+---+---+---+
				:           |
				+---+---+   +
				| R | R |   |
				+---+---+   +
				| R | R |   |
				+---+---+   +`,
			Task:   "You are behind [0–4](score), and [this is the last chain](last). Nothing is left for Red to open, so take it all.",
			Praise: "You win [5–4](final). A double-cross here would have lost [3–6](leaving).",
		}, {
			Board: `
				+---+---+---+
				:           |
				+---+---+   +
				| R | R |   |
				+---+---+   +
				    | R |   |
				+   +---+   +`,
			Task:   "Keeping control costs [two boxes](price). Look at what comes after this chain. Is it worth the price?",
			Praise: "Right: do not pay [two boxes](price) to win [one](chain). You win [5–4](final), where a double-cross would have lost [4–5](leaving).",
		}},
	}
}

func loops() Lesson {
	return Lesson{
		ID: "loops", Title: "Loops cost four",
		Rule: "To keep control in a loop, leave [four boxes](price) and cut them in the middle.",
		Steps: []Step{{
			Board: `
				+---+---+---+---+---+
				|           | B | R |
				+ ? +---+   +---+---+
				|           |       |
				+---+---+---+   +   +
				                |   |
				+---+---+---+---+   +`,
			Task:    "A loop is a chain that bites its own tail, so it has no ends. The marked line would open the loop. How many boxes would that give away?",
			Choices: []string{"2", "4", "6", "7"}, Answer: "[6](gives b5)",
			Help:   "Like a chain, a loop falls whole. Count all the way round.",
			Praise: "Yes, the whole [loop of 6](loop). Once opened, a loop can be eaten from either side of the cut.",
		}, {
			Board: `
				+---+---+---+---+---+
				|           | B | R |
				+...+---+   +---+---+
				|           |       |
				+---+---+---+   +   +
				                |   |
				+---+---+---+---+   +`,
			Task:   "Red has opened the [loop of 6](offer). To keep control in a loop you must leave [four boxes](price): a pair on each side of your line. Follow the marks.",
			Praise: "You paid [four boxes](price) for the [chain of 7](chain), and won [10–5](final). Taking all would have lost [7–8](taking).",
			Guided: true, Structure: true,
		}, {
			Board: `
				+---+---+---+
				|   :   | B |
				+   +   +---+
				|       | R |
				+---+---+---+

				+---+---+---+`,
			Task:      "Red has opened a [loop of 4](offer). Is the chain below it worth [four boxes](price)? You decide.",
			Praise:    "Right: a [chain of 3](chain) is not worth [four](price). You win [5–4](final), where leaving the loop would have lost [4–5](leaving).",
			Structure: true,
		}, {
			Board: `
				+---+---+---+
				|       | B |
				+   +   +---+
				|       | B |
				+---+---+---+

				+---+---+---+`,
			Task:      "Now you must open something. Open the [loop of 4](loop), though the chain is shorter. Keeping control in a loop costs Red too much.",
			Praise:    "You win [5–4](final). Had you opened the chain, [Red would have double-crossed you](hands-back a2) and won [5–4](red-after a2).",
			Structure: true,
		}},
	}
}

func middleCut() Lesson {
	return Lesson{
		ID: "middle-cut", Title: "Cut in the middle",
		Rule: "Open a [chain of two](chain) in the middle, so that it cannot be handed back.",
		Steps: []Step{{
			Board: `
				+   +---+---+
				|   |
				+   +   +---+
				|   |
				+   +---+---+`,
			Task:   "Red knows the double-cross too! If you open the [chain of 2](chain) at an end, [Red hands it back](hands-back b5). Draw the line between its boxes.",
			Praise: "[Red could not hand them back](cannot-hand-back b3), and you win [4–2](final). Opening it at an end would have lost [2–4](after b5).",
			Guided: true, Structure: true,
		}, {
			Board: `
				+   +---+---+
				|   |
				+   +   +---+
				    |
				+---+---+---+

				+---+---+---+`,
			Task:   "[No line is safe](safe). Choose what to give away and how, then use the double-cross to win.",
			Praise: "A cut in the middle, a double-cross, and the last chain whole: you win [5–4](final).",
		}},
	}
}
