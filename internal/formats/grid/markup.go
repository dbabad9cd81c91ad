package grid

import (
	"html"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/formats/plaintext"
)

// This file takes off what chat, mail and forums put on a line. It keeps the columns where it can, for errors.

var (
	quotePrefix = plaintext.LazyPattern(`^(?:\s*>)+ ?|^\s*// ?|^(?:\[[\d:]+\] )?<[A-Za-z]\w+> `)
	rowWord     = plaintext.LazyPattern(`(?i)^\s*row\s*\d`)
	forumTag    = plaintext.LazyPattern(`(?i)\[/?(?:code|quote|pre|tt|font|size|color|center|spoiler|table)(?:=[^\]]*)?\]|` +
		`</?(?:pre|code|tt|font|span|div|strong|em|[biup]|table|tbody)(?: [^<>]*)?>`)
	// A lone [b] is a cell in brackets.
	emphasis     = plaintext.LazyPattern(`(?i)\[[biu]\]([^\[\]]*)\[/[biu]\]`)
	tableRowTags = plaintext.LazyPattern(`(?i)^\s*[<\[]tr[>\]](.*)[<\[]/tr[>\]]\s*$`)
	tableCell    = plaintext.LazyPattern(`(?i)[<\[]t[dh][>\]](.*?)[<\[]/t[dh][>\]]`)
	lineBreak    = plaintext.LazyPattern(`(?i:<br ?/?>|</p><p>)|(?:\\r)?\\n|[\v\x{2028}\x{2029}]`)
	// lineTail is what may follow a row: a line break in some markup, a remark after an arrow, or a chat's note.
	lineTail      = plaintext.LazyPattern(`(?:(?i:<br ?/?>)|\\+|\s(?:<-+|←)\s*\pL{2}.*|\(edited\))\s*$`)
	boldCell      = plaintext.LazyPattern(`(^| )\*\*([0-8FH?])\*\*`)
	codeLead      = plaintext.LazyPattern("^[\\pL_][^\"'`]*[=:(]\\s*(?:\"\"\"|'''|```)")
	bold          = plaintext.LazyPattern(`\*\*[^*|\s.][^*|\s]*\*\*`)
	quotedRow     = plaintext.LazyPattern("^\\s*[\"'`]([^\"'`,;|\t]*)[\"'`],?\\s*$")
	bracketedRow  = plaintext.LazyPattern(`^\s*[\[({]([^\[\](){}]*?),?[\])}],?\s*$`)
	cellEnclosure = plaintext.LazyPattern(`\|\|([^|]+)\|\||>!(.+?)!<|\[([^\[\],]*)\]`)
)

// invisible takes a column in an error, and no room on the line.
const invisible = "\u200B"

var typography = strings.NewReplacer("…", "...", "```", hide("```"))

func hide(markup string) string { return strings.Repeat(invisible, utf8.RuneCountInString(markup)) }

// removeMarkup also reports whether the cells were enclosed one by one, as in ||1|| ||2|| or [1][2].
func removeMarkup(line string) (plain string, enclosed bool) {
	if strings.Contains(line, "&") {
		line = html.UnescapeString(line)
	}
	if strings.Count(line, ";") == 1 && strings.Count(line, " ") > 1 {
		line = strings.TrimSuffix(line, ";") // It ends a row of a matrix.
	}
	if !strings.ContainsAny(line, "<>/\\|[({\"'`wW…←\v\u2028\u2029") && !strings.Contains(line, "** ") && !strings.Contains(line, " **") {
		return line, false
	}
	line = unquote(line)
	line = codeLead().ReplaceAllStringFunc(line, hide)
	line = typography.Replace(line)
	line = removeTags(line)
	if rowWord().MatchString(line) {
		line = hide("row") + strings.TrimSpace(line)[len("row"):]
	}
	if strings.Count(line, bar) > 2 && strings.Contains(line, "**") {
		line = bold().ReplaceAllStringFunc(line, func(cell string) string { return hide("**") + strings.Trim(cell, "*") + hide("**") })
	}
	if len(strings.Fields(line)) > 2 {
		line = boldCell().ReplaceAllString(line, "${1}"+hide("**")+"${2}"+hide("**"))
	}
	if opened, ok := openEnclosures(line); ok {
		return opened, true
	}
	// Quotes show where a row starts and ends, as a frame does.
	line = quotedRow().ReplaceAllString(line, "|$1|")
	return bracketedRow().ReplaceAllString(line, invisible+"$1"), false
}

// removeTags hides BBCode and HTML. A table's row gets bars, and a break within the line becomes a rowBreak.
func removeTags(line string) string {
	line = lineTail().ReplaceAllString(line, "")
	line = lineBreak().ReplaceAllStringFunc(line, func(mark string) string { return rowBreak + hide(mark)[len(invisible):] })
	line = forumTag().ReplaceAllStringFunc(line, hide)
	line = emphasis().ReplaceAllString(line, hide("[b]")+"${1}"+hide("[/b]"))
	if row := tableRowTags().FindStringSubmatch(line); row != nil {
		return bar + tableCell().ReplaceAllString(row[1], " ${1} "+bar)
	}
	return line
}

// unquote hides the marks of a quoted post or a comment.
func unquote(line string) string {
	prefix := quotePrefix().FindString(line)
	if strings.HasSuffix(prefix, ">") && strings.HasPrefix(line[len(prefix):], "!") && strings.Contains(line, "!<") {
		prefix = strings.TrimSuffix(prefix, ">") // That one opens a spoiler.
	}
	return hide(prefix) + line[len(prefix):]
}

// openEnclosures puts spaces for the marks around each cell, and the sign for a blank where they hold nothing.
func openEnclosures(line string) (opened string, ok bool) {
	if !strings.Contains(line, "||") && !strings.Contains(line, ">!") && strings.Count(line, "[") < 2 {
		return "", false
	}
	opened = cellEnclosure().ReplaceAllStringFunc(line, func(enclosure string) string {
		mark := len("||")
		if enclosure[0] == '[' {
			mark = len("[")
		}
		cell := enclosure[mark : len(enclosure)-mark]
		if strings.Trim(cell, " \t`\u00A0\u3000"+invisible) == "" {
			cell = blankSign
		}
		return "  "[:mark] + cell + "  "[:mark]
	})
	return opened, opened != line && !strings.Contains(opened, bar)
}

// isFence is true of a line that opens or closes a block of code, and holds no row.
func isFence(line string) bool {
	return (strings.Contains(line, "```") || strings.Contains(line, "~~~")) && fence().MatchString(line) &&
		// A chat message may have its first row straight after the fence, where a language's name would be.
		!fencedRow().MatchString(line)
}

var (
	fence     = plaintext.LazyPattern("^[\\s>]*(?:```+|~~~)[A-Za-z+]*\\s*$")
	fencedRow = plaintext.LazyPattern("(?i)```[hfxu]+\\s*$")
)
