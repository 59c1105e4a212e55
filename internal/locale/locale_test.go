package locale

import (
	"strings"
	"testing"
)

func TestDecline(t *testing.T) {
	for forms, gender := range map[string]Gender{
		"Петя,Пети,Пете,Петю,Петей,Пете":                                                         Masculine,
		"Паша,Паши,Паше,Пашу,Пашей,Паше":                                                         Masculine,
		"Валера,Валеры,Валере,Валеру,Валерой,Валере":                                             Masculine,
		"Вероника,Вероники,Веронике,Веронику,Вероникой,Веронике":                                 Feminine,
		"Мария,Марии,Марии,Марию,Марией,Марии":                                                   Feminine,
		"Павел,Павла,Павлу,Павла,Павлом,Павле":                                                   Masculine,
		"Андрей,Андрея,Андрею,Андрея,Андреем,Андрее":                                             Masculine,
		"Дед Мороз,Деда Мороза,Деду Морозу,Деда Мороза,Дедом Морозом,Деде Морозе":                Masculine,
		"второй игрок,второго игрока,второму игроку,второго игрока,вторым игроком,втором игроке": Masculine,
		"Кэт,Кэт,Кэт,Кэт,Кэт,Кэт":                                                                Feminine,
		"Bob,Bob,Bob,Bob,Bob,Bob": Masculine,
	} {
		want := strings.Split(forms, ",")
		for c, form := range want {
			if got := Decline(want[0], gender, Case(c)); got != form {
				t.Errorf("%s in case %d: got %s, want %s", want[0], c, got, form)
			}
		}
	}
}

func TestCounts(t *testing.T) {
	coin := NewNoun(Feminine, "coin coins", "монета монеты монете монету монетой монете", "монеты монет монетам монеты монетами монетах")
	for want, got := range map[Text]Text{
		{"1 coin", "1 монету"}:     coin.Count(1, Accusative),
		{"22 coins", "22 монеты"}:  coin.Count(22, Nominative),
		{"112 coins", "112 монет"}: coin.Count(112, Nominative),
		{"21 coins", "21 монеты"}:  coin.Count(21, Genitive),
		{"3 coins", "3 монетами"}:  coin.Count(3, Instrumental),
		{"0 moves", "0 ходов"}:     Count(0, "move|moves", "ход|хода|ходов"),
		{"in 1 move", "за 1 ход"}:  T("in %s", "за %s", Count(1, "move|moves", "ход|хода|ходов")),
	} {
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestLatin(t *testing.T) {
	if got := Latin("Женя и Пётр, Bob"); got != "Zhenya i Pyotr, Bob" {
		t.Error(got)
	}
}
