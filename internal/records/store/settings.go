package store

// Settings returns every stored setting by name.
func (s *Store) Settings() (map[string]string, error) {
	pairs, err := fetch(s, func(pair *[2]string, row scanner) error { return row.Scan(&pair[0], &pair[1]) },
		"SELECT name, value FROM settings")
	settings := make(map[string]string)
	for _, pair := range pairs {
		settings[pair[0]] = pair[1]
	}
	return settings, err
}

// SaveSetting stores one setting, so that two windows do not undo each other's. It returns at once.
func (s *Store) SaveSetting(name, value string) {
	s.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
}
