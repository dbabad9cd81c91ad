package formats

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

func setSample() []byte {
	data := []byte{0, 0, 2}
	for _, replay := range [][]byte{evf3Sample(), evf4Sample()} {
		data = slices.Concat(binary.BigEndian.AppendUint32(append(data, "a.evf\x00"...), uint32(len(replay))), replay, []byte{7, 7})
	}
	return data
}

func TestASetGivesItsReplaysUpToAnyDamage(t *testing.T) {
	set := setSample()
	if replays, err := SplitSet(set); err != nil || !slices.EqualFunc(replays, [][]byte{evf3Sample(), evf4Sample()}, bytes.Equal) {
		t.Errorf("%d replays, %v", len(replays), err)
	}
	if replays, err := SplitSet(set[:len(set)-1]); err == nil || len(replays) != 1 {
		t.Errorf("cut short: %d replays, %v", len(replays), err)
	}
	if replays, err := SplitSet(append([]byte{1}, set[1:]...)); err == nil || len(replays) != 0 {
		t.Errorf("a newer version: %d replays, %v", len(replays), err)
	}
}

func FuzzEVFS(f *testing.F) {
	f.Add(setSample())
	f.Fuzz(func(t *testing.T, data []byte) {
		replays, _ := SplitSet(data)
		for _, replay := range replays {
			if doc, err := parse(t.Context(), replay, "evf"); err == nil {
				checkSound(t, doc)
			}
		}
	})
}
