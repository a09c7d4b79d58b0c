package class

import (
	"crypto/subtle"
	"maps"
	"time"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

const (
	passLasts = 10 * time.Minute
	// So many wrong passes cancel all of a class's, which leaves a guesser one
	// chance in 100,000 at each.
	maxWrongPasses = 10
)

// A pass moves a pupil to the device on which it is typed, once. It is kept only in memory.
type pass struct {
	digits string
	until  time.Time
	wrong  int
}

// passes are by pupil, and guarded by the room's mu.
type passes map[int]*pass

func (d *draft) issuePass(r request) error {
	if _, err := d.editPupil(r.Pupil); err != nil {
		return err
	}
	d.passes = func(all passes) {
		digits := random("0123456789", wire.PassLength)
		for all.holder(digits) != 0 {
			digits = random("0123456789", wire.PassLength)
		}
		all[r.Pupil] = &pass{digits: digits, until: time.Now().Add(passLasts)}
	}
	return nil
}

// claim gives a pupil's place to the sender's key, and so takes it from the old device.
func (d *draft) claim(r request) error {
	var id int
	d.room.editPasses(func(all passes) {
		if id = all.holder(tidy(r.Pass)); id != 0 {
			return
		}
		for _, p := range all {
			p.wrong++
		}
	})
	p, err := d.editPupil(id)
	if err != nil {
		return wire.Forbidden.Because("refusal.class.wrong-pass")
	}
	p.Key = r.key
	d.passes = func(all passes) { delete(all, id) }
	return nil
}

// holder returns the ID of the pupil whose pass this is, or 0.
func (all passes) holder(digits string) int {
	for id, p := range all {
		if subtle.ConstantTimeCompare([]byte(p.digits), []byte(digits)) == 1 && !p.void() {
			return id
		}
	}
	return 0
}

func (p *pass) void() bool { return p.wrong >= maxWrongPasses || !time.Now().Before(p.until) }

// editPasses also drops those that are void, and tells the teacher of any change.
func (r *room) editPasses(edit func(passes)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := maps.Clone(r.passes)
	edit(r.passes)
	maps.DeleteFunc(r.passes, func(_ int, p *pass) bool { return p.void() })
	if !maps.Equal(before, r.passes) {
		r.tellAll()
	}
}

func (r *room) passOf(id int) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if p := r.passes[id]; p != nil {
		return p.digits
	}
	return ""
}
