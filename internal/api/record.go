package api

import (
	"context"
	"errors"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/record"
)

func (s *Service) recordCalls() map[string]call {
	return map[string]call{"read": unary(readRecord), "write": unary(writeRecord)}
}

// A ReadRequest holds a game in any known format: as text, or as a file's bytes
// in base64.
type ReadRequest struct {
	Text string `json:"text"`
	Data []byte `json:"data"`
	// Size is the board for a game that names none.
	Size string `json:"size"`
}

// A ReadReply is the game that was read, with notes on what was assumed.
type ReadReply struct {
	View    View           `json:"view"`
	Details record.Details `json:"details"`
	Notes   []string       `json:"notes"`
}

func readRecord(_ context.Context, request ReadRequest) (ReadReply, error) {
	if request.Text != "" && len(request.Data) > 0 {
		return ReadReply{}, Errorf(BadRequest, "give text or data, not both")
	}
	r, err := record.Read(append(request.Data, request.Text...), record.Options{
		Size: request.Size,
		// The page decodes a file in a chosen encoding itself, which keeps the tables out of the static site.
		Ways: record.Ways{Encoding: "in the Open dialog"},
	})
	if err != nil {
		return ReadReply{}, refuseRecord(err)
	}
	return ReadReply{ViewOf(r.Game), r.Details, append([]string{}, r.Notes...)}, nil
}

// A WriteRequest asks for a game as a record, a move list, a picture or a link.
type WriteRequest struct {
	Game    game.Spec      `json:"game"`
	Details record.Details `json:"details"`
	Format  record.Format  `json:"format"`
}

// A WriteReply is the game in the format that was asked for.
type WriteReply struct {
	Text string `json:"text"`
}

func writeRecord(_ context.Context, request WriteRequest) (WriteReply, error) {
	g, err := load(request.Game)
	if err != nil {
		return WriteReply{}, err
	}
	text, err := (&record.Record{Game: g, Details: request.Details}).Write(request.Format)
	if err != nil {
		return WriteReply{}, refuseRecord(err)
	}
	return WriteReply{text}, nil
}

func refuseRecord(err error) error {
	if errors.Is(err, record.ErrTooLarge) {
		return Errorf(TooLarge, "%s", err)
	}
	return refuse(err)
}
