//go:build !js

package message

import (
	"regexp"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/dotsboxes/dotsboxes/locales"
)

// Claim finds the claims in a lesson's sentence. In "a [chain of 5](open)" the
// reader sees the words in brackets, and a test proves the fact in parentheses.
var Claim = regexp.MustCompile(`\[([^\[\]]*)\]\(([^()]*)\)`)

var english = sync.OnceValue(func() *i18n.Localizer {
	data, _ := locales.Files.ReadFile("en.json") // it is embedded
	bundle := i18n.NewBundle(language.English)
	bundle.MustParseMessageFileBytes(Claim.ReplaceAll(data, []byte("$1")), "en.json")
	return i18n.NewLocalizer(bundle)
})

var strict = &template.TextParser{Option: "missingkey=error"}

// String returns the message in English. Like fmt, it marks a misuse with "%!".
func (m *Message) String() string {
	text, err := english().Localize(&i18n.LocalizeConfig{
		MessageID: m.Kind, TemplateData: m.Args, PluralCount: m.Args["count"], TemplateParser: strict,
	})
	if err != nil {
		return "%!(" + m.Kind + ": " + err.Error() + ")"
	}
	return text
}
