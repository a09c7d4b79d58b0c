package message

// String returns only the kind. A browser's worker speaks to the page alone,
// which has the catalogue, and templates would add half to its download.
func (m *Message) String() string { return m.Kind }
