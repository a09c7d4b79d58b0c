// Package web holds the page: its modules, styles and pictures, as written.
package web

import "embed"

// Files is this folder. The server picks from it the kinds of file that a
// browser needs.
//
//go:embed *
var Files embed.FS
