package vector

import "golang.org/x/sys/cpu"

//go:generate go run ../../tools/kernels -out kernels_amd64.s -stubs kernels_amd64.go -pkg vector

func vectorKernels() (sets []kernels) {
	if cpu.X86.HasAVX512F {
		sets = append(sets, kernels{"AVX-512", mulAddAVX512, outerAddAVX512, gatherAVX512, scatterAVX512, sumAVX512, gateAVX512})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		sets = append(sets, kernels{"AVX2", mulAddAVX2, outerAddAVX2, gatherAVX2, scatterAVX2, sumAVX2, gateAVX2})
	}
	return sets
}
