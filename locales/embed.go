// Package locales holds the catalogue: every sentence, in one file a language.
package locales

import "embed"

// Files are named by language tag, and are in go-i18n's JSON format.
//
//go:embed *.json
var Files embed.FS
