//go:build cgo && linux

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/text"
)

// peer finds another Minesweeper. Debian keeps games in a folder that is not on every PATH.
func peer(b *testing.B, name string) string {
	for _, candidate := range []string{name, filepath.Join("/usr/games", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	b.Skip(name, "is not installed; run make bench")
	return ""
}

// megabytes reads a figure such as VmRSS from a process's status.
func megabytes(command *exec.Cmd, name string) float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid)))), name+":")
	return float64(must(strconv.Atoi(strings.Fields(rest)[0]))) / 1024
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// installed returns a copy of a program. How much of a file the kernel maps at once depends on how it was written.
func installed(b *testing.B, path string) string {
	copied := filepath.Join(b.TempDir(), "minesweeper")
	if err := os.WriteFile(copied, must(os.ReadFile(path)), 0o700); err != nil {
		b.Fatal(err)
	}
	return copied
}

var otherBuild = flag.String("beside", "", "another build of the program, for BenchmarkLaunch to compare with")

// BenchmarkLaunch takes the programs in turn, round after round, so that a busy moment hits all alike.
func BenchmarkLaunch(b *testing.B) {
	desktop, full := startDesktop(b), b.TempDir()
	startSessionBus(b, desktop) // KMines needs one.
	if err := storetest.Fill(full, 50_000); err != nil {
		b.Fatal(err)
	}
	program := installed(b, program)
	programs := map[string][]string{
		"ours-50000-games": {program, "--data-dir", full},
		"ours-1000x1000":   {program, "--width", "1000", "--height", "1000"},
		"sgt-mines":        {peer(b, "sgt-mines")}, "kmines": {peer(b, "kmines")},
	}
	for _, code := range text.Languages() {
		programs["ours-"+code] = []string{program, "--lang", code}
	}
	if *otherBuild != "" {
		programs["beside"] = []string{installed(b, *otherBuild), "--data-dir", b.TempDir()}
	}
	times, memory := map[string][]float64{}, map[string][]float64{}
	for b.Loop() {
		for range 15 {
			for name, line := range programs {
				command := desktop.Command(line[0], line[1:]...)
				began := time.Now()
				startWindow(b, desktop, command)
				times[name] = append(times[name], time.Since(began).Seconds()*1000)
				time.Sleep(500 * time.Millisecond)
				memory[name] = append(memory[name], megabytes(command, "VmRSS"))
				kill(command)
				time.Sleep(100 * time.Millisecond)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for name := range programs {
		b.ReportMetric(median(times[name]), name+"-ms")
		b.ReportMetric(median(memory[name]), name+"-MB")
	}
}

func BenchmarkMemoryToClear1000x1000(b *testing.B) {
	desktop := startDesktop(b)
	for b.Loop() {
		command := desktop.Command(program, "--width", "1000", "--height", "1000", "--mines", "100")
		startWindow(b, desktop, command).Resize(1920, 1050)
		time.Sleep(time.Second)
		desktop.Keys("space")
		time.Sleep(time.Second)
		b.ReportMetric(megabytes(command, "VmHWM"), "peak-MB")
		kill(command)
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkIdle(b *testing.B) {
	desktop := startDesktop(b)
	for name, keys := range map[string][]string{"before the first click": nil, "paused": {"space", "p"}} {
		b.Run(name, func(b *testing.B) {
			command := desktop.Command(program, "--preset", "expert")
			startWindow(b, desktop, command)
			time.Sleep(time.Second)
			desktop.Keys(keys...)
			time.Sleep(time.Second)
			running := func() (total time.Duration) {
				for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", command.Process.Pid))) {
					total += time.Duration(must(strconv.Atoi(strings.Fields(string(must(os.ReadFile(path))))[0])))
				}
				return total
			}
			for b.Loop() {
				before := running()
				time.Sleep(5 * time.Second)
				b.ReportMetric((running()-before).Seconds()*1000, "CPU-ms-in-5s")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkNoGuess compares the time that whole commands take, start-up and output included.
func BenchmarkNoGuess(b *testing.B) {
	perBoard := func(b *testing.B, boards int, line string) (cpu, clock float64) {
		words := strings.Fields(line)
		command, began := exec.Command(words[0], words[1:]...), time.Now()
		if err := command.Run(); err != nil {
			b.Fatal(err)
		}
		state := command.ProcessState
		return (state.UserTime() + state.SystemTime()).Seconds() * 1000 / float64(boards), time.Since(began).Seconds() * 1000 / float64(boards)
	}
	for _, c := range [][5]int{{30, 16, 99, 500, 500}, {30, 16, 130, 2000, 200}, {30, 16, 170, 2000, 100}, {100, 100, 2000, 200, 20}, {1000, 1000, 150_000, 1, 0}} {
		b.Run(fmt.Sprintf("%dx%dx%d", c[0], c[1], c[2]), func(b *testing.B) {
			for b.Loop() {
				ours, ourClock := perBoard(b, c[3], fmt.Sprintf("%s generate --no-guess --json --width %d --height %d --mines %d --count %d", program, c[0], c[1], c[2], c[3]))
				b.ReportMetric(ours, "ours-ms")
				if c[4] > 0 {
					theirs, theirClock := perBoard(b, c[4], fmt.Sprintf("%s --generate %d %dx%dn%d", peer(b, "sgt-mines"), c[4], c[0], c[1], c[2]))
					b.ReportMetric(theirs, "sgt-mines-ms")
					b.ReportMetric(theirs/ours, "times-faster")
					b.ReportMetric(theirClock/ourClock, "times-faster-by-the-clock")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func BenchmarkMemoryToDeal1000x1000(b *testing.B) {
	for b.Loop() {
		command := exec.Command(program, strings.Fields("generate --no-guess --json --width 1000 --height 1000 --mines 150000")...)
		output := must(command.StdoutPipe())
		if err := command.Start(); err != nil {
			b.Fatal(err)
		}
		must(output.Read(make([]byte, 1))) // The board is dealt, and the rest of the output waits in the process.
		b.ReportMetric(megabytes(command, "VmHWM"), "peak-MB")
		kill(command)
	}
	b.ReportMetric(0, "ns/op")
}
