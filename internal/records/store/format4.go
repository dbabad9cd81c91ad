package store

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// format4 is the migration from format 3, a part for each subject.
const format4 = format4Facts + format4Bests + format4Reviews

// format4Bests lets the best speed and efficiency be read from the index alone.
const format4Bests = `
DROP INDEX best_times;
CREATE INDEX best_times ON results (board, time_ms, ended_at, number, no_flags, bbbv_done, clicks) WHERE outcome = 'won' AND assisted = 0;
`

// format4Reviews has every summary made again, in the background, as verdicts have changed and the time's split is new.
const format4Reviews = "DELETE FROM reviews;"

// format4Facts turns the rows that were overwritten into facts. Their IDs come from what they hold,
// so that the same row in two copies of a file becomes the same fact.
const format4Facts = `
CREATE TABLE facts (
	number  INTEGER PRIMARY KEY,
	id      INTEGER NOT NULL UNIQUE,
	kind    TEXT NOT NULL,
	at      INTEGER NOT NULL,
	date    TEXT NOT NULL,
	version INTEGER NOT NULL,
	data    TEXT NOT NULL
) STRICT;
CREATE INDEX facts_by_kind ON facts (kind);

CREATE TABLE caches (
	kind   TEXT PRIMARY KEY,
	number INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
	value  TEXT NOT NULL
) STRICT;

CREATE TABLE sightings (
	subject TEXT NOT NULL,
	try     INTEGER NOT NULL,
	at      INTEGER NOT NULL,
	date    TEXT NOT NULL,
	PRIMARY KEY (subject, try)
) STRICT, WITHOUT ROWID;
CREATE INDEX sightings_by_try ON sightings (try) WHERE try != 0;

INSERT OR IGNORE INTO facts (id, kind, at, date, version, data)
SELECT hash_of('step' || name), 'step', 0, '', 0, name FROM lessons
UNION ALL
SELECT hash_of('rush' || begun_at), 'rush', begun_at, local_date(begun_at), score, json_object('score', score) FROM rushes
UNION ALL
SELECT * FROM (
	SELECT hash_of('cleared' || day), 'cleared', ended_at, local_date(ended_at), 0, day FROM results
	WHERE day != '' AND outcome = 'won' AND (NOT assisted OR helped OR local_date(ended_at) = day) ORDER BY +ended_at)
UNION ALL
SELECT hash_of('puzzle' || code || begun_at), 'puzzle', begun_at, iif(day = '', local_date(begun_at), day),
	length(marks) + length(opened) + finished + (finished AND retry_at = 0),
	json_object('code', code, 'rating', rating, 'day', day, 'marks', marks, 'opened', json(bytes_as_json(opened)),
		'rated', json(iif(rated, 'true', 'false')), 'on_show', json(iif(on_show, 'true', 'false')), 'retry_at', retry_at,
		'decided_at', iif(finished OR ltrim(marks, 'c') != '', begun_at, 0),
		'finished_on', iif(finished, iif(day = '', local_date(begun_at), day), ''))
FROM puzzles
UNION ALL
-- Skills were running sums. Files that began with the same game or puzzle are one player's, at two times:
-- of their sums the larger stays. Those of other files add up.
SELECT hash_of('skill' || pattern || coalesce(
		(SELECT game FROM results WHERE NOT imported ORDER BY ended_at LIMIT 1), (SELECT min(begun_at) FROM puzzles), '')),
	'practice', 0, '', seen,
	json_object('tallies', json_array(json_object('pattern', pattern, 'seen', seen, 'solved', solved, 'time_ms', time_ms)),
		'carried', json_object('strength', strength, 'missed', json(iif(missed, 'true', 'false')), 'due_at', due_at))
FROM skills;

-- When a try began was not stored. It was no later than this.
INSERT OR IGNORE INTO sightings
SELECT 'day-' || day, game, ended_at - time_ms, day FROM results WHERE day != '' AND (NOT assisted OR helped)
UNION ALL
SELECT 'day-' || day, game, saved_at - time_ms, day FROM running WHERE (NOT assisted OR helped) AND game IN (SELECT game FROM daily_tries)
UNION ALL
SELECT 'day-' || day, game, coalesce((SELECT ended_at - time_ms FROM results WHERE game = daily_tries.game), 1000 * unixepoch(day)), '' FROM daily_tries
UNION ALL
SELECT 'game-' || game, 0, saved_at, local_date(saved_at) FROM running WHERE helped AND NOT counted;
INSERT INTO sightings SELECT 'layout-' || layout, game,
	coalesce((SELECT at FROM sightings WHERE try = game AND try != 0), (SELECT max(ended_at) FROM results), 0), '' FROM known_layouts;

DROP TABLE skills;
DROP TABLE lessons;
DROP TABLE puzzles;
DROP TABLE rushes;
DROP TABLE daily_tries;
DROP TABLE known_layouts;
`

func init() {
	register := func(name string, of func(driver.Value) driver.Value) {
		sqlite.MustRegisterScalarFunction(name, 1, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
			return of(args[0]), nil
		})
	}
	register("hash_of", func(value driver.Value) driver.Value {
		name, _ := value.(string)
		return hashOf([]byte(name))
	})
	register("local_date", func(value driver.Value) driver.Value {
		at, _ := value.(int64)
		return time.UnixMilli(at).Format(time.DateOnly)
	})
	register("bytes_as_json", func(value driver.Value) driver.Value {
		data, _ := value.([]byte)
		return strings.ReplaceAll(fmt.Sprintf("%d", data), " ", ",")
	})
}
