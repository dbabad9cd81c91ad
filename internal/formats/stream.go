package formats

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/transform"

	"minesweeper/internal/formats/grid"
	"minesweeper/internal/formats/plaintext"
)

// Documents reads one document after another. Each position with a WxHxM header
// is yielded as soon as its last row has come, so that a program can wait for
// the answer. Other input is one document, of any format.
func Documents(r io.Reader, name string) iter.Seq2[*Document, error] {
	return func(yield func(*Document, error) bool) {
		s := &stream{source: r}
		series := grid.NewSeries(func(board *grid.Board, err error) bool {
			s.raw, s.unanswered, s.delivered = nil, 0, true
			if err != nil {
				err = named(name, err)
			}
			return yield(gridDocument(board, err))
		})
		scanner := bufio.NewScanner(transform.NewReader(s, plaintext.Decoder()))
		scanner.Buffer(nil, grid.MostOtherText)
		for !series.IsOneDocument() && scanner.Scan() {
			for _, line := range plaintext.Lines(scanner.Text() + "\n") {
				if !series.AddLine(line) {
					return
				}
			}
		}
		switch err := scanner.Err(); {
		case !s.delivered && (err == nil || errors.Is(err, bufio.ErrTooLong)):
			yield(Read(io.MultiReader(bytes.NewReader(s.raw), s.rest()), name))
		case errors.Is(err, bufio.ErrTooLong):
			yield(nil, named(name, grid.ErrTooMuchText))
		case err != nil:
			yield(nil, named(name, err))
		default:
			series.Finish()
		}
	}
}

// stream keeps what is read from it, in case the input is one document.
type stream struct {
	source io.Reader
	// raw is all the input, until a position is delivered.
	raw              []byte
	delivered, ended bool
	// unanswered counts the bytes since the last position.
	unanswered int
}

func (s *stream) Read(buffer []byte) (int, error) {
	if s.unanswered > MaxFileSize {
		return 0, errTooLarge
	}
	n, err := s.source.Read(buffer)
	s.unanswered += n
	if !s.delivered {
		s.raw = append(s.raw, buffer[:n]...)
	}
	s.ended = err == io.EOF
	return n, err
}

// rest is what is left of the input. A terminal that has ended once would wait again.
func (s *stream) rest() io.Reader {
	if s.ended {
		return strings.NewReader("")
	}
	return s.source
}
