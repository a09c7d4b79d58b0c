package main

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dotsboxes/dotsboxes/internal/botpool"
)

// botFlags name the outside programs that the page may play against.
type botFlags struct {
	Bot          []string `sep:"none" placeholder:"NAME=COMMAND" help:"Add a program that speaks the engine protocol to the Level menu. Repeat for more."`
	BotMovetime  int      `default:"1000" placeholder:"MS" help:"A bot's time for a line (default 1000)."`
	BotProcesses int      `default:"4" placeholder:"N" help:"How many processes each bot may have at once (default 4)."`
}

func (f botFlags) check() error {
	const mostProcesses = 64
	if most := int(botpool.MaxMoveTime.Milliseconds()); f.BotMovetime < 1 || f.BotMovetime > most {
		return fmt.Errorf("--bot-movetime %d: choose from 1 to %d milliseconds", f.BotMovetime, most)
	}
	if f.BotProcesses < 1 || f.BotProcesses > mostProcesses {
		return fmt.Errorf("--bot-processes %d: choose from 1 to %d", f.BotProcesses, mostProcesses)
	}
	_, err := f.programs()
	return err
}

func (f botFlags) programs() (programs []botpool.Program, err error) {
	const longestName = 24
	for _, flag := range f.Bot {
		name, command, _ := strings.Cut(flag, "=")
		name, command = strings.TrimSpace(name), strings.TrimSpace(command)
		switch {
		case name == "" || command == "":
			return nil, fmt.Errorf(`--bot %q: write NAME=COMMAND, such as "Mine=python3 mybot.py"`, flag)
		case utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, unfitForName):
			return nil, fmt.Errorf("--bot: the name %q must be up to %d letters, digits, spaces and the signs - _ . +", name, longestName)
		case slices.ContainsFunc(programs, func(p botpool.Program) bool { return strings.EqualFold(p.Name, name) }):
			return nil, fmt.Errorf("--bot: the name %q is given twice", name)
		}
		programs = append(programs, botpool.Program{Name: name, Command: command})
	}
	return programs, nil
}

func unfitForName(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && !strings.ContainsRune(" -_.+", r)
}

func (f botFlags) pool(log *slog.Logger) (*botpool.Pool, error) {
	programs, _ := f.programs() // check has passed them
	return botpool.New(botpool.Config{
		Programs: programs, MoveTime: time.Duration(f.BotMovetime) * time.Millisecond, Processes: f.BotProcesses, Log: log,
	})
}
