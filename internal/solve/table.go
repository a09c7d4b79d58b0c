package solve

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// DefaultHashMB is the table's size unless the user chooses another.
const DefaultHashMB = 64

// A Table remembers bounds on the values of graphs.
//
// Proof that any searches, on any boards, may share one at once. A value depends
// on nothing but its graph: not on the score, the goal or the way there. An entry
// holds only what a finished search has proved of that value, and is read whole
// or not at all. So losing one, or writing a wider one over it, costs only time.
type Table struct {
	megabytes int
	allocate  sync.Once
	buckets   buckets
	searched  atomic.Uint64 // nodes, by which entries age
}

type buckets []bucket

// A bucket is one cache line. It fills from the front.
type bucket [4]entry

const bucketBytes = 64

// An entry is written without a lock. Its check is the key XOR the data, so
// halves from two racing writers match neither key.
type entry struct{ check, data word }

// A fact is an entry's data. Zero claims nothing.
//
//	bits 0-15: lo + far    16-31: far - hi    32-39: work    40-47: era    48-55: best port
type fact uint64

// far is beyond any value.
const far = 256

func newFact(lo, hi int, work, era, best uint8) fact {
	return fact(lo+far) | fact(far-hi)<<16 | fact(work)<<32 | fact(era)<<40 | fact(best)<<48
}

func (f fact) lo() int     { return int(uint16(f)) - far }
func (f fact) hi() int     { return far - int(uint16(f>>16)) }
func (f fact) work() uint8 { return uint8(f >> 32) }
func (f fact) era() uint8  { return uint8(f >> 40) }
func (f fact) best() uint8 { return uint8(f >> 48) }

// within returns the bounds for a graph of so many boxes.
func (f fact) within(boxes int) (lo, hi int) { return max(f.lo(), -boxes), min(f.hi(), boxes) }

// keep rates an entry by the work that it saves for the time that it has held
// its place, both as logarithms. The last term clears out even the dearest of
// an earlier game, but too slowly to rob a long proof of its first results.
func (f fact) keep(era uint8) int {
	age := era - f.era()
	return int(f.work()) - bits.Len8(age) - int(age/16)
}

// NewTable returns a table that takes its memory when it is first used.
func NewTable(megabytes int) *Table { return &Table{megabytes: max(megabytes, 1)} }

// Clear forgets everything. No search may be running.
func (t *Table) Clear() {
	t.ready()
	clear(t.buckets)
	t.searched.Store(0)
}

// forget is a slower Clear that other searches may run beside.
func (t *Table) forget() {
	t.ready()
	for i := range t.buckets {
		for j := range t.buckets[i] {
			t.buckets[i][j].data.Store(0)
		}
	}
}

func (t *Table) ready() {
	t.allocate.Do(func() {
		t.buckets = make([]bucket, t.megabytes*(1<<20/bucketBytes))
		preferHugePages(t.buckets)
	})
}

// age counts nodes searched and returns the era, which passes each time they
// could have filled the table.
func (t *Table) age(nodes uint64) uint8 {
	return uint8(t.searched.Add(nodes) / t.entries())
}

func (t *Table) entries() uint64 { return uint64(len(t.buckets) * len(bucket{})) }

// Outgrown reports whether searches have filled the table several times over.
// A single proof that does so spends most of its time on what it has forgotten.
func (t *Table) Outgrown() bool {
	nodes := t.searched.Load()
	return nodes > 0 && nodes > 4*t.entries() // with no nodes there may be no buckets yet
}

func (all buckets) of(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(all)))
	return &all[i]
}

// touch starts a bucket on its way into the cache.
func (b *bucket) touch() { b[0].data.Load() }

func (t *Table) probe(key uint64) fact { return t.buckets.of(key).probe(key) }

func (b *bucket) probe(key uint64) fact {
	for i := range b {
		if data := b[i].data.Load(); data == 0 || b[i].check.Load()^data == key {
			return fact(data)
		}
	}
	return 0
}

// store takes the key's own entry, or an empty one, or else the one least worth keeping.
func (t *Table) store(key uint64, f fact) {
	b := t.buckets.of(key)
	victim, least := 0, far
	for i := range b {
		data := b[i].data.Load()
		if data == 0 || b[i].check.Load()^data == key {
			victim = i
			break
		}
		if value := fact(data).keep(f.era()); value < least {
			victim, least = i, value
		}
	}
	b[victim].data.Store(uint64(f))
	b[victim].check.Store(key ^ uint64(f))
}
