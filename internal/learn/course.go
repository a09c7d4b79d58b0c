package learn

// course is the lessons, in order. Their words are in the catalogue.
var course = []Lesson{
	// All that Hard knows.
	{ID: "closing-boxes", Steps: []Step{{
		Board: `
			+---+   +
			|
			+---+   +

			+   +   +`,
		Goal: Habits, Lines: 1, Guided: true,
	}, {
		Board: `
			+---+---+---+
			| R |       |
			+---+---+---+
			|   | R |
			+   +---+---+`,
		Goal: Habits,
	}}},
	{ID: "safe-lines", Steps: []Step{{
		Board: `
			+---+   +---+
			|           |
			+   +   +   +
			|
			+---+   +   +`,
		Goal: Habits, Lines: 1, Guided: true,
	}, {
		Board: `
			+---+---+---+
			            |
			+---+---+   +
			            |
			+---+   +---+`,
		Goal: Habits,
	}}},
	{ID: "chains", Steps: []Step{{
		Board: `
			+---+---+---+
			:           |
			+---+---+   +
			| B | R |   |
			+---+---+   +
			| R | B |   |
			+---+---+   +`,
		Goal: Habits, Structure: true,
	}, {
		Board: `
			+---+   +   +
			    |   |   |
			+   +   +   +
			|   |       |
			+   +---+---+
			|       ?   |
			+---+---+   +`,
		Choices: []string{"2", "4", "5", "9"}, Answer: "5", Fact: "gives e2",
	}}},
	{ID: "shortest-first", Steps: []Step{{
		Board: `
			+   +---+---+
			    |       |
			+---+   +   +
			        |   |
			+---+---+   +`,
		Goal: Habits, Structure: true,
	}, {
		Board: `
			+---+---+---+

			+---+---+---+
			|           |
			+   +---+   +
			|       |   |
			+---+   +   +`,
		Goal: Habits,
	}}},

	// The endgame: how to keep control, and when not to.
	{ID: "double-cross", Steps: []Step{{
		Board: `
			+---+---+---+
			:
			+---+---+---+
			|           |
			+   +---+   +
			|       |   |
			+---+   +   +`,
		Guided: true, Structure: true,
	}, {
		Board: `
			+---+---+---+   +   +
			:               |   |
			+---+---+---+---+   +
			                    |
			+---+---+---+---+---+

			+---+---+---+---+---+`,
		Structure: true,
	}}},
	{ID: "last-chain", Steps: []Step{{
		Board: `
			+---+---+---+
			:           |
			+---+---+   +
			| R | R |   |
			+---+---+   +
			| R | R |   |
			+---+---+   +`,
	}, {
		Board: `
			+---+---+---+
			:           |
			+---+---+   +
			| R | R |   |
			+---+---+   +
			    | R |   |
			+   +---+   +`,
	}}},
	{ID: "loops", Steps: []Step{{
		Board: `
			+---+---+---+---+---+
			|           | B | R |
			+ ? +---+   +---+---+
			|           |       |
			+---+---+---+   +   +
			                |   |
			+---+---+---+---+   +`,
		Choices: []string{"2", "4", "6", "7"}, Answer: "6", Fact: "gives b5",
	}, {
		Board: `
			+---+---+---+---+---+
			|           | B | R |
			+...+---+   +---+---+
			|           |       |
			+---+---+---+   +   +
			                |   |
			+---+---+---+---+   +`,
		Guided: true, Structure: true,
	}, {
		Board: `
			+---+---+---+
			|   :   | B |
			+   +   +---+
			|       | R |
			+---+---+---+

			+---+---+---+`,
		Structure: true,
	}, {
		Board: `
			+---+---+---+
			|       | B |
			+   +   +---+
			|       | B |
			+---+---+---+

			+---+---+---+`,
		Structure: true,
	}}},
	{ID: "middle-cut", Steps: []Step{{
		Board: `
			+   +---+---+
			|   |
			+   +   +---+
			|   |
			+   +---+---+`,
		Guided: true, Structure: true,
	}, {
		Board: `
			+   +---+---+
			|   |
			+   +   +---+
			    |
			+---+---+---+

			+---+---+---+`,
	}}},

	// How to get control in the first place.
	{ID: "long-chain-rule", Steps: []Step{{
		Board: `
			+---+---+   +   +---+
			|       |   |
			+   +   +   +---+---+
			|       |           |
			+---+---+---+---+   +
			            |       |
			+---+---+   +   +---+`,
		Choices: []string{"1", "2", "3", "4"}, Answer: "2", Fact: "long",
	}, {
		Board: `
			+---+   +   +
			    |   |   |
			+   +   +   +
			|   |       |
			+   +---+   +
			|           |
			+---+---+   +`,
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
		Structure: true,
	}}},
	{ID: "sacrifice", Steps: []Step{{
		Board: `
			+   +   +---+---+   +
			|       |           |
			+---+---+   +---+---+
			|       |   |
			+   +   +   +   +   +
			|   |   |   |   |
			+   +   +   +   +---+`,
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
		Structure: true,
	}}},
	{ID: "beat-hard", Steps: []Step{{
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
	}}},
}
