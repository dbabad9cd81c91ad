package grid

import (
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats/plaintext"
	"minesweeper/internal/text"
)

// MetasweeperSignature marks a .board file.
const MetasweeperSignature = "# MINESWEEPER-BOARD"

// Metasweeper's .board has "key: value" lines, then the mines under [real], what the player sees under [view], or both.
const (
	realSection = "[real]"
	viewSection = "[view]"
)

type metasweeperFile struct {
	size     game.Size
	sections map[string]*table
}

// ReadMetasweeper reads a .board file.
func ReadMetasweeper(source string) (*Board, error) {
	file, err := scanMetasweeper(source)
	if err != nil {
		return nil, err
	}
	if err := file.size.Validate(); err != nil {
		return nil, text.Error("reading.board_size", "Cause", err)
	}
	var result *Board
	for _, name := range []string{realSection, viewSection} {
		if file.sections[name] == nil {
			continue
		}
		next, err := file.readSection(name)
		if err != nil {
			return nil, err
		}
		if result != nil {
			next.Layout = result.Layout
		}
		result = next
	}
	if result == nil {
		return nil, text.Error("reading.board_no_section")
	}
	result.Format, result.Notes = "board", nil
	return result, nil
}

func scanMetasweeper(source string) (*metasweeperFile, error) {
	file := &metasweeperFile{size: game.Size{Mines: solver.UnknownMines}, sections: map[string]*table{}}
	fields := map[string]*int{"columns": &file.size.Width, "rows": &file.size.Height, "mines": &file.size.Mines}
	var section *table
	otherText := 0
	for number, content := range plaintext.Lines(source) {
		content = unquote(content)
		l := scanLine(number, content)
		key, value := plaintext.KeyValue(strings.Trim(content, invisible))
		switch {
		case key == realSection || key == viewSection:
			if file.sections[key] != nil {
				return nil, plaintext.OnLine(number, text.Error("typed.second_board"))
			}
			section = &table{}
			file.sections[key] = section
		case section == nil && fields[key] != nil:
			if err := plaintext.ReadNumber(fields[key], key, value, 0); err != nil {
				return nil, plaintext.OnLine(number, err)
			}
		case section != nil && len(section.rows) <= game.MaxSide && l.signCount() > 0 && !isFence(content) && !l.isProse():
			section.rows = append(section.rows, tableRow{number, l.signs()})
			continue
		}
		otherText += len(content) + 1
		if otherText > MostOtherText {
			return nil, ErrTooMuchText
		}
	}
	return file, nil
}

func (f *metasweeperFile) readSection(name string) (*Board, error) {
	t := f.sections[name]
	if len(t.rows) != f.size.Height || !t.isEven() || t.width() != f.size.Width {
		return nil, text.Error("reading.board_section", "Section", name, "Width", f.size.Width, "Height", f.size.Height)
	}
	b, err := newSignBoard(t, facts{mines: f.size.Mines})
	if err != nil {
		return nil, err
	}
	l, err := b.usualLegend()
	if err != nil {
		return nil, err
	}
	if name == viewSection {
		return b.asPosition(l)
	}
	for i, s := range b.signs {
		if s.sign == "*" {
			l[i] = meansMine
		}
	}
	return b.asLayout(l)
}
