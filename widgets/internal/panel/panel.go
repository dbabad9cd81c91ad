//go:build cgo

package panel

import (
	"image"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// Width is the panel's, with the gutter of its scroll bar.
const Width = 320 + gutter

const gutter = 12

// Host is what the panel and the strip need of the window.
type Host struct {
	// Run does an action of a frame, and Do a command.
	Run func(func())
	Do  func(frame.Command)
	// RunKey runs the command of a letter key, and reports whether it has one.
	RunKey func(qt.QKeyEvent) bool
	// KeyOf names a command's key, or gives "".
	KeyOf        func(frame.Command) string
	LayOverBoard func(image.Image)
	// ConnectPointing makes a figure stand for the clue of an ID.
	ConnectPointing func(figure *qt.QWidget, id func() int)
}

// Panel is three tabs above what the frame has to say, with the main action at its foot.
type Panel struct {
	*qt.QWidget
	host *Host
	tabs *qt.QTabBar
	tab  frame.Tab

	scrolling *qt.QScrollArea
	// head and foot stay in sight, however the body is scrolled.
	head, body, foot *blockList
	counters         *counters
	// work is made when some first proves slow.
	work     *workLine
	headline string
	// minesLeft is what was last given in a study's field.
	minesLeft int
}

var tabCommands = [...]frame.Command{frame.PlayTab: frame.ShowPlay, frame.ReviewTab: frame.ShowReview, frame.LearnTab: frame.ShowLearn}

// New returns an empty panel. Its parent gives it its place.
func New(parent qt.Widget, host *Host) *Panel {
	p := &Panel{QWidget: qt.NewQWidget(parent), host: host, head: newBlockList(host), body: newBlockList(host), foot: newBlockList(host)}
	p.SetAccessibleName(text.Get("window.panel"))
	p.tabs = style.NewTabs([]string{text.Get("window.tab.play"), text.Get("window.tab.review"), text.Get("window.tab.learn")}, p.choose)

	p.counters = newCounters()
	contents := style.Column(style.Gap, p.body, p.counters)
	contents.AddSpace()
	p.scrolling = style.Scrolling(contents)

	layout := qt.NewQVBoxLayout(p)
	layout.SetContentsMargins(0, 0, 0, 0)
	layout.SetSpacing(style.Px(style.Gap))
	layout.SetNoConstraint()
	head := style.Column(0, p.tabs, p.head)
	for _, box := range []*style.Box{head, p.foot.Box} {
		box.Items.SetContentsMargins(0, 0, p.scrolling.ScrollBarExtent(), 0)
	}
	layout.AddWidget(head, 0)
	layout.AddWidget(p.scrolling, 1)
	layout.AddWidget(p.foot, 0)
	return p
}

func (p *Panel) choose(index int) {
	if tab := frame.Tab(index); tab != p.tab {
		p.tab = tab
		p.host.Do(tabCommands[tab])
	}
}

// Show brings the panel in line with a frame. Focus is the widget that has it, or nil.
func (p *Panel) Show(f frame.Frame, focus *qt.QWidget) {
	if p.tab != f.Tab {
		p.tab, focus = f.Tab, nil // No card of another tab takes its place.
		p.tabs.SetCurrentIndex(int(p.tab))
	}
	basics := f.Panel.Common()
	areCountersNew := p.counters.shown == 0 && len(basics.Counters) > 0 && basics.Headline == p.headline
	if basics.Headline != p.headline {
		p.headline, focus = basics.Headline, nil // No block of another panel stands for the one that had the focus.
		p.scrolling.VerticalScrollBar().SetValue(0)
	}
	p.head.show(p.headOf(f), nil)
	open := p.body.show(p.blocksOf(f), focus)
	p.counters.show(basics.Counters)
	replay, _ := f.Strip.(*frame.Timeline)
	switch isPlaying := replay != nil && replay.Playing; {
	case areCountersNew, isPlaying && open != nil && len(basics.Counters) > 0: // They are what is being watched.
		open = p.counters.QWidget
	case isPlaying: // A card that opens by itself must not take the summary out of view.
		open = nil
	}
	if open != nil {
		p.scrollTo(open)
	}
	if p.work == nil && f.Status.Work != nil {
		p.work = newWorkLine(p.host, style.NewBanner)
		p.foot.Items.InsertWidget(0, p.work, 0)
	}
	if p.work != nil {
		p.work.show(f.Status.Work)
	}
	p.foot.show(p.footOf(f), focus)
}

// scrollTo waits for Qt to lay the new blocks out.
func (p *Panel) scrollTo(open *qt.QWidget) {
	qt.NewQTimer(open, func() { p.scrolling.EnsureWidgetVisible(open) }).Start(layoutDelay)
}

// TakeBackFocus gives the focus to the card that has replaced the one that had it, and reports whether there is one.
func (p *Panel) TakeBackFocus() bool { return p.body.takeBackFocus() }

func (p *Panel) blocksOf(f frame.Frame) blocks {
	var b blocks
	switch shown := f.Panel.(type) {
	case *frame.Notice:
		b.addHeading(shown.Common())
	case *frame.Today:
		b.addToday(shown)
	case *frame.Playing:
		b.addHeading(shown.Common())
		b.addFigures(shown.Figures)
		b.addFigure(shown.Best)
	case *frame.Hint:
		b.addHint(shown)
	case *frame.Odds:
		b.addHeading(shown.Common())
		b.addOddsKey(shown.Key)
	case *frame.Result:
		b.addResult(shown)
	case *frame.Review:
		b.addReview(shown, f.Header.Title)
	case *frame.Study:
		b.addStudy(shown, p.host)
	case *frame.Notes:
		b.addNotes(shown)
	case *frame.Task:
		b.addTask(shown)
		if dots, hasDots := f.Strip.(*frame.Dots); hasDots && f.Tools != nil && len(dots.Dots) > 1 {
			b.addDots(dots)
		}
	case *frame.Path:
		b.addPath(shown)
	case *frame.Book:
		b.addBook(shown)
	}
	b.addLinks(f.Panel.Common().Others)
	switch shown := f.Panel.(type) { // These matter less than the links.
	case *frame.Result:
		b.addSitting(shown.Sitting, style.StrongFont)
	case *frame.Notes:
		b.addRules(shown.Rules)
	}
	return b
}

// headOf is a puzzle's colours. Their counts are clues, which no argument may push out of view.
func (p *Panel) headOf(f frame.Frame) (b blocks) {
	switch f.Panel.(type) {
	case *frame.Task, *frame.Notes:
		b.addColours(f.Board.Counts, p.host)
	}
	return b
}

func (p *Panel) footOf(f frame.Frame) blocks {
	var b blocks
	b.addBanner(f.Status.Trouble, style.Bad)
	if f.Status.News != f.Status.Trouble {
		b.addBanner(f.Status.News, style.Plain)
	}
	if today, isToday := f.Panel.(*frame.Today); isToday {
		b.addFigure(today.Best)
	}
	if study, isStudy := f.Panel.(*frame.Study); isStudy {
		b.addStudyFoot(study, p.host, &p.minesLeft)
	}
	if main := f.Panel.Common().Main; main.Label != "" {
		b.add(main.Label, func(press presser) qt.Widget {
			return style.MainButton(main.Label, p.host.KeyOf(main.Command), press(0))
		}, main.Do)
	}
	return b
}
