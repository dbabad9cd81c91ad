// Humantimes fits what the coach knows of tournament players, from a file of their games: the time and
// the misses at each pattern, and where the time of a game goes. It prints the figures of review/tournament.go.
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

type humanGame struct {
	Player int
	Layout []string
	Moves  [][4]any
}

// players has each one's games, in the file's order.
type players map[int][]*review.Report

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: humantimes GAMES.jsonl.gz")
	}
	began := time.Now()
	everyone, games, err := readPlayers(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d games of %d players, reviewed in %.1f s\n", games, len(everyone), time.Since(began).Seconds())
	for _, pattern := range solver.Patterns() {
		fmt.Println(fitPattern(pattern, everyone))
	}
	reportPeers(everyone)
}

func readPlayers(path string) (everyone players, games int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, 0, err
	}
	everyone = players{}
	for lines := json.NewDecoder(unzipped); lines.More(); games++ {
		var g humanGame
		if err := lines.Decode(&g); err != nil {
			return nil, 0, err
		}
		report, err := g.assess()
		if err != nil {
			return nil, 0, err
		}
		everyone[g.Player] = append(everyone[g.Player], report)
	}
	return everyone, games, nil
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
	return review.Assess(context.Background(), layout, moves, nil, game.ByLuck)
}

// fitPattern weighs each player equally, and holds each one out in turn to find the error.
// Where too few have met the pattern often enough, it has no time, and its misses are those of all the moves together.
func fitPattern(pattern solver.Pattern, everyone players) string {
	const fewestMoves, fewestPlayers = 10, 10
	var logTimes []float64
	var all review.Tally
	sum, missRates := 0.0, 0.0
	for _, games := range everyone {
		var tally review.Tally
		for _, g := range games {
			tally = tally.Plus(g.Patterns[pattern])
		}
		all = all.Plus(tally)
		if tally.Solved >= fewestMoves {
			logTimes = append(logTimes, math.Log(tally.Typical().Seconds()))
			sum, missRates = sum+logTimes[len(logTimes)-1], missRates+1-float64(tally.Solved)/float64(tally.Seen)
		}
	}
	count := float64(len(logTimes))
	if count < fewestPlayers {
		return fmt.Sprintf("%-10s no time, and %d misses in 1,000, from %d moves", pattern, 1000*(all.Seen-all.Solved)/max(all.Seen, 1), all.Seen)
	}
	logError := 0.0
	for _, heldOut := range logTimes {
		logError += math.Abs(heldOut-(sum-heldOut)/(count-1)) / count
	}
	return fmt.Sprintf("%-10s %4.0f ms and %.0f misses in 1,000, from %d moves and %v players; a held-out player's time is off by %.0f%%",
		pattern, 1000*math.Exp(sum/count), 1000*missRates/count, all.Seen, count, 100*(math.Exp(logError)-1))
}
