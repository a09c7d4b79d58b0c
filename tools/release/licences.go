package main

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(.*licen[cs]e[^.]*|copying|notice|patents)(\.(md|txt))?$`)

// licences gathers the licence files of all that a program is built from: this
// module's at the top, and those of Go and each dependency under licences/.
func licences(t target, program string) (files []file, err error) {
	const format = "{{with .Module}}{{if .Main}}.{{else}}licences/{{.Path}}{{end}}\t{{.Dir}}{{end}}"
	modules, err := goCommand(t, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	goroot, err := goCommand(t, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	sources := append(strings.Split(modules, "\n"), "licences/go\t"+goroot)
	slices.Sort(sources)
	for _, source := range slices.Compact(sources) {
		if folder, dir, ok := strings.Cut(source, "\t"); ok {
			found, err := licencesIn(dir, folder)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	return files, nil
}

func licencesIn(dir, folder string) (files []file, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path.Join(folder, entry.Name()), data, plain})
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no licence file", dir)
	}
	return files, nil
}
