package cli

import (
	"slices"

	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

type analysisJSON struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Mines is null unless the total is given, and Probability if nothing can be assumed in its place. Error then asks for it.
	Mines *int     `json:"mines"`
	Error string   `json:"error,omitempty"`
	Cut   []string `json:"cut"`
	// Assumes is what Probability and Guess rest on.
	Assumes      []string     `json:"assumes"`
	AssumedMines int          `json:"assumed_mines,omitzero"`
	Exact        bool         `json:"exact"`
	Safe         []cellJSON   `json:"safe"`
	CertainMines []cellJSON   `json:"certain_mines"`
	Probability  [][]*float64 `json:"probability"`
	Hint         *hintJSON    `json:"hint"`
	Guess        *cellJSON    `json:"guess"`
	GuessText    string       `json:"guess_text,omitempty"`
	Doubtful     []cellJSON   `json:"doubtful,omitzero"`
	Hidden       []cellJSON   `json:"hidden,omitempty"`
}

type hintJSON struct {
	Cell          cellJSON       `json:"cell"`
	Clues         []cellJSON     `json:"clues"`
	UsesMineCount bool           `json:"uses_mine_count"`
	Assumes       []string       `json:"assumes"`
	Text          string         `json:"text"`
	Level         int            `json:"level"`
	Pattern       solver.Pattern `json:"pattern"`
	Steps         []stepJSON     `json:"steps"`
}

type stepJSON struct {
	Clues         []cellJSON `json:"clues"`
	UsesMineCount bool       `json:"uses_mine_count"`
	Mines         []cellJSON `json:"mines"`
	Safe          []cellJSON `json:"safe"`
	Text          string     `json:"text"`
}

func (a *answer) toJSON() analysisJSON {
	out := analysisJSON{
		Width: a.size.Width, Height: a.size.Height, Exact: a.Exact,
		Safe: toCellsJSON(a.size, a.Safe), CertainMines: toCellsJSON(a.size, a.Mines),
		Cut: a.position.Shape.Cut.Names(), Hidden: toCellsJSON(a.size, a.position.Hidden), Assumes: a.Assumes.Names(), AssumedMines: a.Assumes.Mines,
	}
	if a.size.Mines != solver.UnknownMines {
		out.Mines = &a.size.Mines
	}
	if a.Probability != nil {
		out.Probability = a.oddsToJSON()
	}
	if a.lacking != nil {
		out.Error = text.Of(a.lacking)
	}
	if a.position.Doubtful != nil {
		out.Doubtful = toCellsJSON(a.size, a.position.Doubtful)
	}
	if a.hint != nil {
		out.Hint = a.hintToJSON()
	}
	if a.guess != nil {
		out.Guess, out.GuessText = optionalCellJSON(a.size, a.guess.Cell), text.Sentences(explain.Guess(a.size, *a.guess, a.Exact).Spoken, a.Caveat())
	}
	return out
}

func (a *answer) oddsToJSON() [][]*float64 {
	odds := make([]*float64, a.size.Cells())
	for cell := range odds {
		if a.HasOdds(cell) {
			odds[cell] = &a.Probability[cell]
		}
	}
	return slices.Collect(slices.Chunk(odds, a.size.Width))
}

func (a *answer) hintToJSON() *hintJSON {
	hint := &hintJSON{
		Cell: toCellJSON(a.size, a.hint.Cell), Clues: toCellsJSON(a.size, a.clues), UsesMineCount: a.usesTotal,
		Level: a.hint.Level, Pattern: a.hint.Pattern, Assumes: a.hint.Assumes.Names(),
	}
	for i, step := range a.steps {
		if i == len(a.steps)-1 {
			step.Safe = a.position.Shown(step.Safe)
		}
		hint.Steps = append(hint.Steps, stepJSON{
			Clues: toCellsJSON(a.size, step.Clues), UsesMineCount: step.UsesTotal,
			Mines: toCellsJSON(a.size, step.Mines), Safe: toCellsJSON(a.size, step.Safe), Text: step.Text,
		})
	}
	for _, page := range a.hint.Pages {
		hint.Text = text.Sentences(hint.Text, page.Words().Spoken)
	}
	hint.Text = text.Sentences(hint.Text, a.conclusion(), a.hint.Warning().Spoken)
	return hint
}
