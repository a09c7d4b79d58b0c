//go:build js && wasm

// Command worker is the engine of the static site: the calls of package api,
// inside a browser's worker. It is built by tools/site.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"runtime/debug"
	"syscall/js"

	"github.com/dotsboxes/dotsboxes/internal/api"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

// A page runs up to three workers, and WebAssembly never gives memory back, so
// each keeps a small table and collects its garbage early.
const (
	hashMB    = 8
	gcPercent = 25
)

func main() {
	debug.SetGCPercent(gcPercent)
	service := api.New(api.Limits{Threads: 1, HashMB: hashMB})
	js.Global().Set("dotsboxes", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go answer(service, args[0].String(), args[1].String())
		return nil
	}))
	select {}
}

// answer posts a call's replies, then any failure in the form that the server
// gives it, and then null.
func answer(service *api.Service, name, body string) {
	defer js.Global().Call("postMessage", nil)
	if err := service.Call(context.Background(), name, []byte(body), post); err != nil {
		refusal := wire.Refuse(wire.Internal, err)
		errors.As(err, &refusal)
		_ = post(wire.Failure{Error: refusal}) // a refusal always marshals
	}
}

func post(reply any) error {
	text, err := json.Marshal(reply)
	if err == nil {
		js.Global().Call("postMessage", string(text))
	}
	return err
}
