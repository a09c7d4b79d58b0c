package dbi

import (
	"slices"
	"testing"
)

func TestSplitCommand(t *testing.T) {
	for command, want := range map[string][]string{
		` bot  --level=2 `:                  {"bot", "--level=2"},
		`"C:\My Bots\bot" '' --x='"'`:       {`C:\My Bots\bot`, "", `--x="`},
		`C:\Users\O'Brien\bot.exe -v`:       {`C:\Users\O'Brien\bot.exe`, "-v"},
		`C:\O'Neil\py C:\O'Neil\bot.py`:     {`C:\O'Neil\py`, `C:\O'Neil\bot.py`},
		`py /home/o'neil/bot.py 'a b'`:      {"py", "/home/o'neil/bot.py", "a b"},
		`py Ann's\bot.py`:                   {"py", `Ann's\bot.py`},
		`py C:\James'\bot.py`:               {"py", `C:\James'\bot.py`},
		`py C:\'90s\bot.py`:                 {"py", `C:\'90s\bot.py`},
		`"C:\Ann's Bots\bot" -v`:            {`C:\Ann's Bots\bot`, "-v"},
		`'C:\Ann's Bots\bot' -v`:            {`C:\Ann's Bots\bot`, "-v"},
		`C:\'My Bots'\bot -m'a b' -I'/c d'`: {`C:\My Bots\bot`, "-ma b", "-I/c d"},
		`bot 'open`:                         nil,
		`bot --x='open`:                     nil,
		`bot "open`:                         nil,
		` `:                                 nil,
	} {
		if got, err := splitCommand(command); !slices.Equal(got, want) || (err != nil) != (want == nil) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}
