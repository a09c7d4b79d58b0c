package referee

import "testing"

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"  Zoë \n\t Lee ":  "Zoë Lee",
		"<b>'\"&</b>":      "<b>'\"&</b>",
		"a\x00\x1b\u202eb": "ab",
		"👩\u200d🚀 李":       "👩\u200d🚀 李",

		"éééééééééééééééééééé": "éééééééééééééééééééé",
	} {
		if got, err := CleanName(name); got != want || err != nil {
			t.Errorf("CleanName(%q) = %q, %v", name, got, err)
		}
	}
}
