package formats

import (
	"bytes"
	"slices"
	"testing"
)

func TestEachReplayFormatGivesItsPlayer(t *testing.T) {
	swapped := func(data []byte, old, with string) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
	avf := func(name string) []byte {
		return append(avfSample(), "\r\x01\rSkin: default\r"+name+"\rMinesweeper Arbiter 0.52.3. Copyright \xA9"...)
	}
	rmv := slices.Concat(rmv1Sample()[:15], []byte{8}, swapped(rmv1Sample()[16:], "#p\x00\x00", "#p\x00\x02\x03Ann\x01a"))
	for _, c := range []struct {
		extension, want string
		data            []byte
	}{
		{"evf", "b", evf3Sample()},
		{"evf", "Zoë", swapped(evf4Sample(), "c\x00\x00", "c\x00Zoë\x00")},
		{"evf", "", evf4Sample()},
		{"avf", "", avfSample()},
		{"avf", "张三 (A)", avf("\xD5\xC5\xC8\xFD (A)")},
		{"avf", "René Müller", avf(" Ren\xE9\tM\xFCller")},
		{"rmv", "Ann", rmv},
		{"rmv", "", rmv1Sample()},
		{"rawvf", "Ann O'Neil: 2", swapped(rawvfSample(), "Skin:", "Player: Ann O'Neil: 2")},
	} {
		if doc, err := parse(t.Context(), c.data, c.extension); err != nil {
			t.Errorf("%s of %q: %v", c.extension, c.want, err)
		} else if doc.Replay.Player != c.want {
			t.Errorf("%s: got %q, want %q", c.extension, doc.Replay.Player, c.want)
		}
	}
}
