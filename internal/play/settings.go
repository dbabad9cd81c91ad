package play

import (
	"encoding/json"

	"minesweeper/game"
	"minesweeper/internal/cli/launch"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

func defaultSettings() mode.Settings {
	return mode.Settings{Dealing: game.Dealing{Size: game.Presets()[0].Size}}
}

// settings keeps what flags have overridden out of the store.
type settings struct {
	inForce, stored mode.Settings
	// language is the one last asked of package text.
	language string
}

func (s *settings) get() mode.Settings { return s.inForce }

func loadSettings(values map[string]string, options launch.Options) *settings {
	s := &settings{stored: parseSettings(values)}
	s.inForce = s.stored
	if options.Dealing != nil {
		s.inForce.Dealing = options.Dealing(s.stored.Dealing)
	}
	if options.QuestionMarks != nil {
		s.inForce.QuestionMarks = *options.QuestionMarks
	}
	if options.Language != "" {
		s.inForce.Language = options.Language
	}
	return s
}

// parseSettings keeps the default of any setting that makes no sense.
func parseSettings(values map[string]string) mode.Settings {
	settings := defaultSettings()
	settings.Dealing = format1Dealing(values)
	for name, value := range values {
		next := settings
		one, err := json.Marshal(map[string]json.RawMessage{name: json.RawMessage(value)})
		if err == nil && json.Unmarshal(one, &next) == nil && next.Dealing.Validate() == nil {
			settings = next
		}
	}
	return settings
}

// format1Dealing reads the three settings that held the dealing in format 1 of the store.
func format1Dealing(values map[string]string) game.Dealing {
	dealing := defaultSettings().Dealing
	read := func(name string, field any) {
		before := dealing
		if json.Unmarshal([]byte(values[name]), field) != nil || dealing.Validate() != nil {
			dealing = before
		}
	}
	read("board", &dealing.Size)
	if values["no_guess"] == "true" {
		dealing.Grade = game.AnyGrade
	} else {
		read("first_click", &dealing.FirstClick)
	}
	return dealing
}

func byName(s mode.Settings) map[string]json.RawMessage {
	var values map[string]json.RawMessage
	data, _ := json.Marshal(s) // Neither can fail on these types.
	_ = json.Unmarshal(data, &values)
	return values
}

// Settings returns the settings in force, with those that flags have overridden.
func (s *Session) Settings() mode.Settings { return s.settings.inForce }

// Change changes settings and stores them. What flags have overridden is stored only if this sets it.
func (s *Session) Change(change func(*mode.Settings)) {
	before := byName(s.settings.stored)
	change(&s.settings.inForce)
	change(&s.settings.stored)
	for name, value := range byName(s.settings.stored) {
		if string(value) != string(before[name]) {
			s.records.SaveSetting(name, string(value))
		}
	}
	s.applySettings()
}

func (s *Session) applySettings() {
	settings := s.Settings()
	pointer := s.env.Input
	pointer.QuestionMarks, pointer.ChordOnClick, pointer.LongPress = settings.QuestionMarks, settings.ChordOnClick, settings.LongPress
	if settings.Language != s.settings.language {
		s.settings.language = settings.Language
		text.Prefer(settings.Language)
		s.env.Out.ClearNews()
	}
}
