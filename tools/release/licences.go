package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(.*licen[cs]e[^.]*|copying|notice|patents)(\.(md|txt))?$`)

// addLicences adds the licence files of all that a program is built from: this
// module's at the top, and those of Go and each dependency under licences/.
func (b bundle) addLicences(t target, program string) error {
	const format = "{{with .Module}}{{if .Main}}.{{else}}licences/{{.Path}}{{end}}\t{{.Dir}}{{end}}"
	modules, err := goCommand(t, "list", "-deps", "-f", format, program)
	if err != nil {
		return err
	}
	goroot, err := goCommand(t, "env", "GOROOT")
	if err != nil {
		return err
	}
	sources := append(strings.Split(modules, "\n"), "licences/go\t"+goroot)
	slices.Sort(sources)
	for _, source := range slices.Compact(sources) {
		if folder, dir, ok := strings.Cut(source, "\t"); ok {
			err = errors.Join(err, b.addLicencesIn(folder, dir))
		}
	}
	return err
}

func (b bundle) addLicencesIn(folder, dir string) error {
	had := len(b)
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			err = errors.Join(err, b.add(folder, dir, entry.Name()))
		}
	}
	if err == nil && len(b) == had {
		return fmt.Errorf("%s has no licence file", dir)
	}
	return err
}
