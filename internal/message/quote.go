package message

import (
	"fmt"
	"strconv"
)

// Clip shortens a user's text so that a message can repeat it.
func Clip(text string) string {
	if short := fmt.Sprintf("%.40s", text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// Quote is Clip in quotes, with what cannot be seen spelt out.
func Quote(text string) string { return strconv.Quote(Clip(text)) }

// Word is a user's word as a message repeats it: bare if plain, else quoted.
func Word(word string) string {
	if word == "" || Quote(word) != `"`+Clip(word)+`"` {
		return Quote(word)
	}
	return Clip(word)
}
