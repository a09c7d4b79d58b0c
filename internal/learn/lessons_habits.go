package learn

// habitLessons teach all that Hard knows.
func habitLessons() []Lesson {
	return []Lesson{closingBoxes(), safeLines(), chainsLesson(), shortestFirst()}
}

func closingBoxes() Lesson {
	return Lesson{
		ID: "closing-boxes", Title: "Closing boxes",
		Rule: "Draw the [fourth side](closes) of a box to win it, and then move again.",
		Steps: []Step{{
			Board: `
				+---+   +
				|
				+---+   +

				+   +   +`,
			Task:   "You are Blue. Whoever draws the [fourth side](closes) of a box wins it. Draw the marked line.",
			Praise: "The box is yours! It does not matter who drew the other sides.",
			Goal:   Habits, Lines: 1, Guided: true,
		}, {
			Board: `
				+---+---+---+
				| R |       |
				+---+---+---+
				|   | R |
				+   +---+---+`,
			Task:   "When you win a box, you move again. Take [all 4 boxes](offer) that are left.",
			Praise: "You win [4–2](final). Did you see the line that closed [two boxes at once](at-once e4)?",
			Goal:   Habits,
		}},
	}
}

func safeLines() Lesson {
	return Lesson{
		ID: "safe-lines", Title: "Safe lines",
		Rule: "Draw safe lines while you can: lines that give no box a [third side](offers).",
		Steps: []Step{{
			Board: `
				+---+   +---+
				|           |
				+   +   +   +
				|
				+---+   +   +`,
			Task:   "If you give a box its [third side](offers), Red takes it. Any other line is safe. Draw a marked line, or try another and see.",
			Praise: "That was safe: [Red got no box](red-gets).",
			Goal:   Habits, Lines: 1, Guided: true,
		}, {
			Board: `
				+---+---+---+
				            |
				+---+---+   +
				            |
				+---+   +---+`,
			Task:   "Only [one safe line](safe) is left. Find it, then take whatever Red gives you.",
			Praise: "You win [6–0](final)! [No safe line](safe d1) was left for Red, and nobody may skip a turn.",
			Goal:   Habits,
		}},
	}
}

func chainsLesson() Lesson {
	return Lesson{
		ID: "chains", Title: "Chains",
		Rule: "Whoever opens a chain gives all of it away.",
		Steps: []Step{{
			Board: `
				+---+---+---+
				:           |
				+---+---+   +
				| B | R |   |
				+---+---+   +
				| R | B |   |
				+---+---+   +`,
			Task:   "Boxes joined like a tunnel are a chain. Red has opened this chain by giving a box its [third side](offers). Take [all 5](offer), starting there.",
			Praise: "They fell like dominoes: each box gave the next its [third side](offers).",
			Goal:   Habits, Structure: true,
		}, {
			Board: `
				+---+   +   +
				    |   |   |
				+   +   +   +
				|   |       |
				+   +---+---+
				|       ?   |
				+---+---+   +`,
			Task:    "If you drew the marked line, how many boxes could Red take?",
			Choices: []string{"2", "4", "5", "9"}, Answer: "[5](gives e2)",
			Help:   "Red could take every box of that chain. Follow its tunnel from end to end, and count.",
			Praise: "Yes, the whole [chain of 5](chain). The [chain of 4](chain) would stay shut.",
		}},
	}
}

func shortestFirst() Lesson {
	return Lesson{
		ID: "shortest-first", Title: "Open the shortest",
		Rule: "When no line is safe, open the shortest chain.",
		Steps: []Step{{
			Board: `
				+   +---+---+
				    |       |
				+---+   +   +
				        |   |
				+---+---+   +`,
			Task:   "[No line is safe](safe), so you must give Red something. The numbers count each chain’s boxes. Draw a line in the shortest, and see what Red must do.",
			Praise: "Red took [1 box](red-gets), but then [had to move again and open the rest](control). You win [5–1](final).",
			Goal:   Habits, Structure: true,
		}, {
			Board: `
				+---+---+---+

				+---+---+---+
				|           |
				+   +---+   +
				|       |   |
				+---+   +   +`,
			Task:   "Now without the numbers. Count the boxes of each chain, and open the shorter.",
			Praise: "You win [6–3](final), but [only because Red was greedy](lost). The next lesson shows the trick that Red missed.",
			Goal:   Habits,
		}},
	}
}
