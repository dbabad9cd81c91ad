package archive

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"minesweeper/game"
	"minesweeper/internal/formats"
)

// signed puts a name into an EVF that we wrote.
func signed(t *testing.T, r *formats.Recording, name string) []byte {
	return bytes.Replace(encoded(t, "evf", r), []byte("Qt\x00"), []byte("Qt\x00"+name), 1)
}

func setOf(replays ...[]byte) []byte {
	data := []byte{0, 0, 0}
	for _, replay := range replays {
		data = append(binary.BigEndian.AppendUint32(append(data, "a.evf\x00"...), uint32(len(replay))), replay...)
	}
	return data
}

func TestOnlyTheChosenPlayersAreImported(t *testing.T) {
	paths := []string{folderOf(t, map[string][]byte{
		"1.evf": signed(t, win(small, 1), "Ann"), "2.evf": signed(t, win(small, 2), "Bo"), "3.evf": signed(t, win(small, 3), ""),
		"4.zip": zipOf(t, map[string][]byte{"4.evfs": setOf(signed(t, win(small, 4), "Bo"))}), "5.evf": {9},
	})}
	want := Players{{"Bo", 2}, {"", 1}, {"Ann", 1}}
	if met, err := FindPlayers(t.Context(), paths, func(int, int) {}); err != nil || !slices.Equal(met, want) || !met.AreSeveral() || met[:2].AreSeveral() {
		t.Errorf("met %v, %v", met, err)
	}
	report, err := Import(t.Context(), newStore(t), paths, nil, "Ann", "")
	if err != nil || report.Imported != 2 || report.Strangers != 2 || len(report.Skipped) != 1 || !slices.Equal(report.Players, want) {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestASetEntersTheWinRateOnceAndWhole(t *testing.T) {
	var sitting [][]byte
	for seed := range uint64(batchSize + 20) {
		r := win(small, seed)
		if seed%4 != 0 {
			lost := game.NewOn(r.Game.Layout())
			lost.Apply(r.Game.Moves()[0])
			lost.Apply(game.Move{Action: game.Open, Cell: r.Game.Layout().Mines()[0], At: r.Time})
			r.Game = lost
		}
		r.Aids = formats.AidsNone
		sitting = append(sitting, signed(t, r, "Ann"))
	}
	set, db := setOf(sitting...), newStore(t)
	// A win and a loss come alone first, and then the set, cut short in a last game.
	for _, files := range []map[string][]byte{{"0.evf": sitting[0], "1.evf": sitting[1]}, {"all.EVFS": append(set, 'x')}, {"again.evfs": set}} {
		report, err := Import(t.Context(), db, []string{folderOf(t, files)}, nil)
		if _, isCut := files["all.EVFS"]; err != nil || isCut != (len(report.Skipped) == 1) {
			t.Fatalf("got %+v, %v", report, err)
		}
	}
	if err := db.ClearProgress(); err != nil {
		t.Fatal(err)
	}
	totals, err := db.Totals()
	if err != nil || len(totals) != 1 || totals[0].Won != 30 || totals[0].Lost != 90 || totals[0].Games() != 120 {
		t.Errorf("got %+v, %v", totals, err)
	}
}
