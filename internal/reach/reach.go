// Package reach says what counts as one place on a board, for a verdict, a review and a retry alike.
package reach

// IsCloseBy reports whether two cells are within two rows and columns of each other, as those around one number are.
func IsCloseBy(width, a, b int) bool {
	rows, columns := a/width-b/width, a%width-b%width
	return max(rows, -rows, columns, -columns) <= 2
}
