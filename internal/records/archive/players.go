package archive

import (
	"cmp"
	"context"
	"sort"

	"minesweeper/internal/text"
)

// Player is a name that replays bear, or "" for those that have none. It is only ever shown, and never stored.
type Player struct {
	Name  string
	Games int
}

// String words the name and the count.
func (p Player) String() string {
	return text.Get("import.player", "Name", cmp.Or(p.Name, text.Get("import.no_name")), "Count", p.Games)
}

// Players is the names in an archive, the most games first.
type Players []Player

// AreSeveral reports whether there are two names or more, so that some games may be a stranger's.
func (players Players) AreSeveral() bool {
	return len(players) > 2 || len(players) == 2 && players[0].Name != "" && players[1].Name != ""
}

func playersOf(games map[string]int) Players {
	players := Players{}
	for name, count := range games {
		players = append(players, Player{name, count})
	}
	sort.Slice(players, func(i, j int) bool {
		return cmp.Or(players[j].Games-players[i].Games, cmp.Compare(players[i].Name, players[j].Name)) < 0
	})
	return players
}

// FindPlayers lists the names that [Import] would meet, and imports nothing. It fails only if the context ends.
func FindPlayers(ctx context.Context, paths []string, progress func(done, total int)) (Players, error) {
	found := find(ctx, paths)
	defer found.close()
	games := make(map[string]int)
	read := func(s source) *string {
		if doc, err := readReplay(s); err == nil {
			return new(doc.Replay.Player)
		}
		return nil
	}
	err := readInBatches(ctx, found.files, read, func(names []*string) error {
		for _, name := range names {
			if name != nil {
				games[*name]++
			}
		}
		return nil
	}, progress)
	return playersOf(games), err
}
