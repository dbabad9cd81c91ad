package explain

import "minesweeper/internal/text"

// Words is one message in two forms. Shown points at the board's marks, and Spoken gives rows and columns.
type Words struct{ Shown, Spoken string }

// Plain is sentences that name no cell.
func Plain(sentences string) Words { return Words{sentences, sentences} }

// Then adds more sentences.
func (w Words) Then(more Words) Words {
	return Words{text.Sentences(w.Shown, more.Shown), text.Sentences(w.Spoken, more.Spoken)}
}
