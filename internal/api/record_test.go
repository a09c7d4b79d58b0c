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
