package text

import "testing"

func TestALocalesModifierIsPassedOver(t *testing.T) {
	defer Use(English)
	for _, name := range []string{"de_DE@euro", "de_DE.ISO-8859-15@euro", "de@euro"} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", name)
		if Prefer(""); Language() != "de" {
			t.Errorf("%s gives %s", name, Language())
		}
	}
}
