package api_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func TestRecordCalls(t *testing.T) {
	for _, c := range []struct{ call, request, want string }{
		{"read", `{"text": "[Blue Ann] b1 {Why?}", "size": "2x1"}`, `"details":{"blue":"Ann","comments":{"1":"Why?"}},"notes":[],"says":[]`},
		{"read", `{"text": "f3"}`, `"notes":["no size is given, so 5x5 was assumed"],"says":[{"kind":"record.size.assumed","args":{"size":"5x5"}}]`},
		{"read", `{"data": "//5mADMA"}`, `"game":{"size":"5x5","moves":["f3"]}`},   // f3 in UTF-16
		{"read", `{"data": "ZjOjrGg5"}`, "choose its encoding in the Open dialog"}, // f3，h9 in GBK
		{"read", `{"text": "f3 f3"}`, "bad_request: move 2, f3: already drawn at move 1"},
		{"read", `{"text": "f3", "data": "ZjM="}`, "bad_request: give text or data"},
		{"read", `{"text": "` + strings.Repeat(" ", wire.MaxRecordBytes+1) + `"}`, "too_large: "},
		{"write", `{"game": {"size": "2x1", "moves": ["b1"]}, "format": "moves"}`, `{"text":"2x1 b1\n"}`},
		{"write", `{"game": {"size": "2x1"}, "details": {"red": "Bo"}, "format": "link"}`, "red=Bo"},
		{"read", `{"text": "1x1 b1 a2! (c2 b3 a2? {No.})"}`, `"glyphs":{"2":"!"},"variations":[{"parent":0,"after":1,"moves":["c2","b3","a2"],"comments":{"4":"No."},"glyphs":{"4":"?"}}]}`},
		{"read", `{"text": "1x1 b1 a2 c2 (b3 c2)"}`, `{"line":"c2","by":"red","boxes":["b2"]}],"turn":"over","score":{"blue":0,"red":1},"winner":"red"}]`},
		{"read", `{"text": "+-+ +\n| |\n+-+ +"}`, `"assumed":{"turn":true,"boxes":["b2"]}`},
		{"list", `{"text": "[Blue Ann] b1 a2! c2 {Hm.} b3\n\n[Red Bo] b1 b1", "size": "1x1"}`, `{"games":[` +
			`{"text":"[Blue Ann] b1 a2! c2 {Hm.} b3\n","details":{"blue":"Ann"},"size":"1x1","moves":4,"score":{"blue":0,"red":1},"winner":"red"},` +
			`{"text":"[Red Bo] b1 b1","moves":0,"score":{"blue":0,"red":0},"fault":{"kind":"game.at-move"`},
		{"list", `{"text": "2x1 b1\n\n[Players 3] [Green Cy] 2x1 b1 a2 d1 c2 d3 b3"}`, `"details":{"green":"Cy"},"size":"2x1","moves":6,"score":{"blue":0,"red":0,"green":1}}]}`},
		{"write", `{"game": {"size": "2x1", "players": 4}, "details": {"orange": "Di"}, "format": "link"}`, `v=3\u0026size=2x1\u0026players=4\u0026orange=Di`},
		{"list", `{"text": "` + strings.Repeat(" ", wire.MaxRecordBytes+1) + `"}`, "too_large: "},
		{"write", `{"game": {"size": "2x1", "moves": ["b1"]}, "details": {"variations": [{"parent": 0, "after": 1, "moves": ["a2"]}]}, "format": "record"}`, `1. b1 (1. b1 2. a2)`},
		{"write", `{"game": {"size": "2x1"}, "details": {"variations": [{"parent": 1, "after": 0, "moves": ["a2"]}]}, "format": "link"}`, "bad_request: variation 1: its parent"},
		{"write", `{"game": {"size": "1x1", "moves": ["b1"]}, "format": "diagram"}`, `o-------o\n      a   b   c\n\nBlue 0, red 0, red to move.`},
		{"write", `{"game": {"size": "5x5", "moves": ["c2"]}, "format": "competition"}`, `r(b1,v)`},
		{"write", `{"game": {"size": "2x1"}, "format": "pdf"}`, `bad_request: format "pdf"`},
	} {
		got, err := askJSON(t, c.call, c.request)
		if refusal, ok := errors.AsType[*wire.Refusal](err); ok {
			got = string(refusal.Code) + ": " + refusal.Message
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s %.80s: got %s, %v; want %s", c.call, c.request, got, err, c.want)
		}
	}
}
