package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
)

func TestLevelsThatNeverSearchTakeNoTable(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	status := run(strings.Fields("match easy expert --size 2x2 --games 8 --concurrency 2 --hash 64"), &console{nil, io.Discard, io.Discard})
	runtime.ReadMemStats(&after)
	if tookMB := (after.TotalAlloc - before.TotalAlloc) >> 20; status != 0 || tookMB >= 64 {
		t.Errorf("got status %d, and %d MB allocated", status, tookMB)
	}
}

func TestTheMemoryCheckCountsEveryTable(t *testing.T) {
	for _, c := range []struct {
		cmd    matchCmd
		needed int
	}{
		{matchCmd{First: "master", Second: "master:2", Games: 100, Concurrency: 10}, 1280},
		{matchCmd{First: "master", Second: "master", Games: 100, Concurrency: 1, Hash: 500}, 1000},
		{matchCmd{First: "easy", Second: "master", Games: 6, Concurrency: 10, Hash: 100}, 300},
		{matchCmd{First: "expert", Second: "./bot", Games: 100, Concurrency: 10}, 0},
	} {
		if err := c.cmd.checkMemory(c.needed); err != nil {
			t.Errorf("%+v: %v", c.cmd, err)
		}
		if err := c.cmd.checkMemory(c.needed - 1); !strings.Contains(fmt.Sprint(err), fmt.Sprintf("takes %d MB", c.needed)) {
			t.Errorf("%+v, with 1 MB too little: got %v", c.cmd, err)
		}
	}
	tooMuch := matchCmd{First: "master", Second: "master", Games: 2, Concurrency: 1, Movetime: []int{1}, Hash: memoryMB()}
	if tooMuch.Validate() == nil {
		t.Error("two tables, each of all the memory, were accepted")
	}
}
