package solve

import (
	"syscall"
	"unsafe"
)

// preferHugePages spares most probes a walk of the page tables. It is only
// advice, so a refusal does no harm.
func preferHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE)
}
