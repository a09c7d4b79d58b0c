package class

import (
	"slices"

	"github.com/dotsboxes/dotsboxes/internal/game"
	"github.com/dotsboxes/dotsboxes/internal/wire"
)

func (d *draft) join(r request) error {
	switch {
	case !d.Open:
		return wire.Forbidden.Because("refusal.class.closed")
	case len(d.Pupils) >= wire.MaxPupils:
		return wire.TooLarge.Because("refusal.class.full", "limit", wire.MaxPupils)
	}
	d.LastID++
	name, err := d.ownName(d.LastID, r.Name)
	d.Pupils = append(slices.Clip(d.Pupils), pupil{ID: d.LastID, Key: r.key, Name: name})
	return err
}

func (d *draft) rename(r request) error {
	p, err := d.editPupil(r.Pupil)
	if err == nil && r.Name != p.Name {
		p.Name, err = d.ownName(p.ID, r.Name)
	}
	return err
}

// remove forgets a pupil's name. Their opponents keep their results, and win a game that is on.
func (d *draft) remove(r request) error {
	if _, err := d.editPupil(r.Pupil); err != nil {
		return err
	}
	d.Pupils = slices.DeleteFunc(d.Pupils, func(p pupil) bool { return p.ID == r.Pupil })
	if t := d.latest(r.Pupil); t != nil && t.live() {
		d.edit(t).game.Finish(game.WinFor(t.colourOf(r.Pupil).Other()), wire.ByTeacher)
	}
	return nil
}

func (d *draft) setDoor(r request) error {
	d.Open = r.Type == wire.OpenDoor
	return nil
}
