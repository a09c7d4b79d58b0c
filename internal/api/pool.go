package api

// Limits bound the work of all searches together. Zero means the default.
type Limits struct {
	Threads int // default: every core
	HashMB  int
}

type pool struct{ limits Limits }

func newPool(limits Limits) *pool { return &pool{limits} }
