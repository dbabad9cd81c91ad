package text

import (
	"regexp"
	"strings"
)

// Pseudo is English with an accent on every letter. Any plain word on the screen has then bypassed this package.
const Pseudo = "en-XA"

func disguised(messages topic) topic {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	accented := []rune("áƀçđéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
	placeholderOrLetter := regexp.MustCompile(`\{\{.*?\}\}|[a-zA-Z]`)
	accent := func(match string) string {
		if len(match) > 1 {
			return match
		}
		return string(accented[strings.Index(plain, match)])
	}
	for key, message := range messages {
		messages[key] = placeholderOrLetter.ReplaceAllStringFunc(message, accent)
	}
	return messages
}
