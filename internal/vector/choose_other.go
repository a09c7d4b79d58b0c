//go:build !amd64

package vector

func vectorKernels() []kernels { return nil }
