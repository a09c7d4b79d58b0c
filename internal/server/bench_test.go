package server

import (
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// BenchmarkMoveRequest times requests over loopback, through whole games that a
// classic level plays against itself.
func BenchmarkMoveRequest(b *testing.B) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	s, err := New(listener, testConfig())
	if err != nil {
		b.Fatal(err)
	}
	go s.Serve(b.Context()) //nolint:errcheck // the requests would fail too
	for _, size := range []string{"5x5", "12x12"} {
		for _, level := range []string{"easy", "hard", "expert"} {
			b.Run(size+"/"+level, func(b *testing.B) { timeMoves(b, s.URL()+"api/v1/move", size, level) })
		}
	}
}

func timeMoves(b *testing.B, url, size, level string) {
	request := wire.MoveRequest{Level: wire.Opponent(level), Seed: new(uint64)}
	request.Game.Size = size
	var times []time.Duration
	for b.Loop() {
		body, _ := json.Marshal(request)
		began := time.Now()
		response, err := http.Post(url, "application/json", bytes.NewReader(body))
		if err != nil || response.StatusCode != http.StatusOK {
			b.Fatal(response, err)
		}
		var reply wire.MoveReply
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
			b.Fatal(err)
		}
		_ = response.Body.Close()
		times = append(times, time.Since(began))
		if request.Game = reply.View.Game; reply.View.Turn == "over" {
			request.Game.Moves = nil
			*request.Seed++
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}
