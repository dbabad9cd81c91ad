// Package store keeps the settings, the running games, the finished ones and the facts of learning
// in one SQLite file. Several processes can share it. docs/dev/storage.md says what it promises.
//
// Saves return at once, and a goroutine commits them. A query sees what has been committed,
// so call [Store.Flush] first to see one's own saves.
//
// # Tables
//
// Times are in milliseconds, and dates count from 1970 UTC. A board is one text of its size, first click, grade
// and guesses, such as "30x16x99 opening easy luck", with " daily" added for a daily one. encoding.go has the blobs.
//
//	settings         a setting's name, and its value as JSON
//	running          an unfinished game. owner is its window's lock, and counted says that it went on after its result
//	running_layouts  that game's mines, as they now lie
//	running_moves    a run of its moves, from number first on
//	running_paths    the same of its pointer's positions
//	results          a finished game. fingerprint tells duplicates, and is null until an import needs it
//	replays          that game's origin, layout, moves, helped moves and path
//	reviews          the summary of its review, as JSON
//	sightings        when a day's board, a layout or one game's mines were first seen, by each try. Ranks follow from these
//	facts            a try at a puzzle, a rush, practice, a step of the path, a day that was cleared, notes, or a game of an imported set. See [Fact]
//	caches           what was worked out from the facts of one kind
package store
