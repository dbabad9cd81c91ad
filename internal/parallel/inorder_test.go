package parallel

import "testing"

func TestInOrderKeepsTheOrderAndCanBeLeft(t *testing.T) {
	next := 0
	for square, err := range InOrder(1_000_000, func(i int) (int, error) { return i * i, nil }) {
		if err != nil || square != next*next {
			t.Fatalf("got %d in place %d", square, next)
		}
		if next++; next == 1000 {
			break
		}
	}
	if next != 1000 {
		t.Errorf("only %d came", next)
	}
}
