package cli

import (
	"encoding/json"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"minesweeper/game"
	"minesweeper/internal/text"
)

func addJSONFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("json", false, text.Get("program.flag.json"))
}

func (p *Program) writeJSON(value any) error {
	encoder := json.NewEncoder(p.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (p *Program) print(output string) error {
	_, err := io.WriteString(p.Stdout, printable(output))
	return err
}

// printable replaces the control characters that a file's name or contents may bring, which a terminal would obey.
func printable(output string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, output)
}

// cellJSON is a cell as JSON has it: row and column, from 0.
type cellJSON [2]int

func toCellJSON(size game.Size, cell int) cellJSON {
	row, column := size.RowColumn(cell)
	return cellJSON{row, column}
}

func toCellsJSON(size game.Size, cells []int) []cellJSON {
	pairs := make([]cellJSON, len(cells))
	for i, cell := range cells {
		pairs[i] = toCellJSON(size, cell)
	}
	return pairs
}

// optionalCellJSON is null for game.Outside.
func optionalCellJSON(size game.Size, cell int) *cellJSON {
	if cell == game.Outside {
		return nil
	}
	return new(toCellJSON(size, cell))
}

// sizeJSON begins most objects.
type sizeJSON struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	Mines  int `json:"mines"`
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// seconds divides whole milliseconds, which gives 1.001 where Duration.Seconds may give 1.0009999999999999.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
