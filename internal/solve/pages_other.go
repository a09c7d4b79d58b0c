//go:build !linux

package solve

func preferHugePages([]bucket) {}
