//go:build !unix

package store

// mayAddTo has no way to tell here but to try, which is left to the first save.
func mayAddTo(string) error { return nil }
