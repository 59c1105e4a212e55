package web

import (
	"net/url"
	"strings"
	"testing"
)

const (
	retold = "Ребята, выручайте! Есть горка из S желудей (1..28). За ход докидываем один либо удваиваем, " +
		"кто первым сгрёб 29 или больше — победил. Петя начинает.\n" +
		"19) Петя зевнул, Ваня сразу выиграл: минимальное S?\n" +
		"20) два S, где Петя выигрывает со второго хода, а с первого не может\n" +
		"21) мин S, где Ваня выигрывает первым или вторым ходом, но не всегда первым"
	unrounded = "Кучка S, ходы: -1 или пополам. У кого вышло 10 или меньше, тот вин. Петя первый. " +
		"Надо максимальное S, чтоб Ваня выиграл первым ходом при любой игре Пети."
	withBan = "Горка S (1..28), ходы +1 и ×2, победа от 29, Петя первый. По четвергам удваивать нельзя. " +
		"Найдите наименьшее S, при котором Петя выигрывает первым ходом."
)

// pageOfStatement posts a statement, and returns the page that it leads to.
func pageOfStatement(t *testing.T, s *Server, text string) string {
	t.Helper()
	sent := post(s, "/", url.Values{"text": {text}}.Encode())
	return get(s, sent.Header().Get("Location")).Body.String()
}

func TestEveryRefusalLeadsToTheFormAndNoneToRules(t *testing.T) {
	s := New(Options{})
	oneQuestion := statement + " Найдите S, при котором Петя выигрывает, стоя на голове."
	for _, text := range []string{retold, withBan, oneQuestion, "Two players add stones to a heap.", "В куче лежат камни."} {
		page := pageOfStatement(t, s, text)
		if !strings.Contains(page, `href="/form?task=`) || strings.Contains(page, "todo") {
			t.Errorf("the page of %q has no link to the form, or has a todo line", text)
		}
	}
}

// TestAStoredConfirmedLinkOpens keeps a sample of the format. Never change it.
func TestAStoredConfirmedLinkOpens(t *testing.T) {
	const token = "1XY5BSgNBFESvUvRSh4H0SoV4idn2pk1aHCR_YKYxigTCgCsXIgouvYJGA0HjuPAC1TfyN2bl7lP_vaKuTQyX0RzB8IFDWvKDL6g" +
		"K7I_ADT-5wc-TLcB3DrCHJfjI1R_BNw3X4DPXqU934Ksey3SfenCV-lyWbrlFuuGQdW7V-crGdwaV0W9pCphJI6d1OwvTPKOLvo3" +
		"wGKNyUqEWjMrSHjiZNRdBZ-2OPeskyFTB47EOc-LEd-fwcgWLCvOz0AZoaxcxr6XDSc69CtLEf7lWmsUvuzRGJw"
	page := get(New(Options{}), "/task/"+token).Body.String()
	if !strings.Contains(page, "подтверждено пользователем") || !strings.Contains(page, "7 13") {
		t.Errorf("got %s", page)
	}
}
