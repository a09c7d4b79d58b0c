package pairing

// A cost holds several criteria as the digits of one number, so that no saving
// on the lesser ones makes up for a greater. They need more than 64 bits, hence
// two words: minor counts only where major is equal.
type cost struct{ major, minor int64 }

func (c cost) plus(d cost) cost  { return cost{c.major + d.major, c.minor + d.minor} }
func (c cost) minus(d cost) cost { return cost{c.major - d.major, c.minor - d.minor} }
func (c cost) half() cost        { return cost{c.major / 2, c.minor / 2} }

func (c cost) less(d cost) bool {
	return c.major < d.major || c.major == d.major && c.minor < d.minor
}
