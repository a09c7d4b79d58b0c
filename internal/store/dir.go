package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// DefaultDir returns the program's folder in the place where this system keeps
// a user's data, or "" for a user without a home.
func DefaultDir() string {
	home, _ := os.UserHomeDir()
	var base string
	switch runtime.GOOS {
	case "windows":
		base = os.Getenv("LocalAppData")
	case "darwin":
		base = filepath.Join(home, "Library", "Application Support")
	default:
		if base = os.Getenv("XDG_DATA_HOME"); !filepath.IsAbs(base) {
			base = filepath.Join(home, ".local", "share")
		}
	}
	if !filepath.IsAbs(base) {
		return ""
	}
	return filepath.Join(base, "dotsboxes")
}
