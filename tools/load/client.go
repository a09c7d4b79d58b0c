package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func call[Request, Reply any](ctx context.Context, url string, c wire.Call[Request, Reply], request Request, reply *Reply) error {
	body, err := json.Marshal(request)
	if err != nil {
		return err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, url+c.Name, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(post)
	if err != nil {
		return err
	}
	body, err = io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return refusal(c.Name, body)
	}
	return json.Unmarshal(body, reply)
}

func refusal(call string, body []byte) error {
	var failure wire.Failure
	if json.Unmarshal(body, &failure) != nil || failure.Error == nil {
		return fmt.Errorf("%s: %s", call, body)
	}
	return fmt.Errorf("%s: %w", call, failure.Error)
}

// A socket has one reader at a time.
type socket struct {
	conn    *websocket.Conn
	message bytes.Buffer
}

func dial(ctx context.Context, url string, hello any) (*socket, error) {
	conn, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1) // a teacher's news may have every board
	s := &socket{conn: conn}
	return s, s.write(ctx, hello)
}

func (s *socket) write(ctx context.Context, m any) error { return wsjson.Write(ctx, s.conn, m) }

// read takes a whole message, but decodes no view in it.
func (s *socket) read(ctx context.Context, m any) error {
	_, reader, err := s.conn.Reader(ctx)
	if err != nil {
		return err
	}
	s.message.Reset()
	if _, err := s.message.ReadFrom(reader); err != nil {
		return err
	}
	return json.Unmarshal(emptyViews(s.message.Bytes()), m)
}

// emptyViews works in place. Views are most of each message, and decoding them would
// take a good share of the cores from the server. No string in one has a brace.
func emptyViews(message []byte) []byte {
	const opening = `"view":{`
	kept := message[:0]
	for {
		before, rest, found := bytes.Cut(message, []byte(opening))
		if kept = append(kept, before...); !found {
			return kept
		}
		end := 0
		for depth := 1; depth > 0 && end < len(rest); end++ {
			switch rest[end] {
			case '{':
				depth++
			case '}':
				depth--
			}
		}
		kept, message = append(kept, opening+"}"...), rest[end:]
	}
}
