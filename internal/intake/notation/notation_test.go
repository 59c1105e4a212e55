package notation

import "testing"

func TestInFont(t *testing.T) {
	for _, c := range []struct{ text, font, want string }{
		{"1 £ 2 ³ ¹ ´ -", "Symbol", "1 ≤ 2 ≥ ≠ × −"},
		{"\uf0a3\uf0b3\uf0b7\uf03c\uf07e\uf0fe", "", "≤≥•<∼⎭"},
		{"§", "Wingdings", "•"},
		{"£ S", "Segoe UI Symbol", "£ S"},
	} {
		if got := InFont(c.text, c.font); got != c.want {
			t.Errorf("InFont(%q, %q) = %q, want %q", c.text, c.font, got, c.want)
		}
	}
}
