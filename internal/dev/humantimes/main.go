// Humantimes fits the time that tournament players take for each pattern, from a file of their games.
//
// It has a game a line, gzipped, as JSON: player (a number), layout (rows of * and .) and moves ([action, row, column, milliseconds]).
package main

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/review"
)

// A player counts for a pattern with fewestMoves of it, and a pattern gets a figure with fewestPlayers.
const fewestMoves, fewestPlayers = 10, 10

type humanGame struct {
	Player int
	Layout []string
	Moves  [][4]any
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: humantimes GAMES.jsonl.gz")
	}
	began := time.Now()
	players, games, err := tallyByPlayer(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d games of %d players, reviewed in %.1f s\n", games, len(players), time.Since(began).Seconds())
	for _, pattern := range solver.Patterns() {
		fmt.Println(fit(pattern, players))
	}
}

func tallyByPlayer(path string) (players map[int]map[solver.Pattern]review.Tally, games int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, 0, err
	}
	players = map[int]map[solver.Pattern]review.Tally{}
	for lines := json.NewDecoder(unzipped); lines.More(); games++ {
		var g humanGame
		if err := lines.Decode(&g); err != nil {
			return nil, 0, err
		}
		report, err := g.assess()
		if err != nil {
			return nil, 0, err
		}
		if players[g.Player] == nil {
			players[g.Player] = map[solver.Pattern]review.Tally{}
		}
		for pattern, tally := range report.Patterns {
			players[g.Player][pattern] = players[g.Player][pattern].Plus(tally)
		}
	}
	return players, games, nil
}

var actions = map[any]game.Action{"open": game.Open, "flag": game.Flag, "chord": game.Chord}

func (g humanGame) assess() (*review.Report, error) {
	var mines []int
	for cell, sign := range strings.Join(g.Layout, "") {
		if sign == '*' {
			mines = append(mines, cell)
		}
	}
	layout, err := game.NewLayout(len(g.Layout[0]), len(g.Layout), mines)
	if err != nil {
		return nil, err
	}
	var moves []game.Move
	for _, m := range g.Moves {
		number := func(field int) int { return int(m[field].(float64)) }
		moves = append(moves, game.Move{Action: actions[m[0]], Cell: layout.Size().Cell(number(1), number(2)), At: time.Duration(number(3)) * time.Millisecond})
	}
	return review.Assess(context.Background(), layout, moves, nil)
}

// fit weighs each player equally, and holds each one out in turn to find the error.
func fit(pattern solver.Pattern, players map[int]map[solver.Pattern]review.Tally) string {
	var logTimes []float64
	moves, sum := 0, 0.0
	for _, tallies := range players {
		if tally := tallies[pattern]; tally.Solved >= fewestMoves {
			logTimes = append(logTimes, math.Log(tally.Typical().Seconds()))
			sum += logTimes[len(logTimes)-1]
		}
		moves += tallies[pattern].Solved
	}
	count := float64(len(logTimes))
	if count < fewestPlayers {
		return fmt.Sprintf("%-10s no figure: %d moves, and %v players with enough", pattern, moves, count)
	}
	logError := 0.0
	for _, heldOut := range logTimes {
		logError += math.Abs(heldOut-(sum-heldOut)/(count-1)) / count
	}
	return fmt.Sprintf("%-10s %4.0f ms, from %d moves and %v players; a held-out player is off by %.0f%%",
		pattern, 1000*math.Exp(sum/count), moves, count, 100*(math.Exp(logError)-1))
}
