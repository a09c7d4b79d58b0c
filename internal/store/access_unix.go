//go:build unix

package store

import (
	"io/fs"
	"syscall"
)

// mayAddTo says, without trying, why files could not be made in a folder.
func mayAddTo(dir string) error {
	const writeAndSearch = 0o3
	if err := syscall.Access(dir, writeAndSearch); err != nil {
		return &fs.PathError{Op: "access", Path: dir, Err: err}
	}
	return nil
}
