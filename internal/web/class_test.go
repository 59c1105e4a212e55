package web

import (
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/web/link"
)

// Students keep links: these must open in every release.
const (
	storedHomework = "/homework/1fM_BSsNAEAbgV_mZo11KNwerC_HgK0Q87WViprqYTGR20yLi3YfwIfoo8Y1ELBVy8DYMfDP__0bKg1Cg-XM-f" +
		"n3MR3K0Z0ushYJ3ZFMvmQLlwlbAqOE3Di1qNFEbJIVfr7eXUYdxL1j503BRRRXtwFihxU2Nq23UqJyf4a8DhqRocHgSE2R5G" +
		"LXDIWlG-woP3hUxtP2kndivqTYBvXAuqM5ulyyXM6vA2kHHstj70wH_79M_vUwTldxP-eGFAt3e3ZOjnvWRAtlE798BAAD__" +
		"0faA84"
	storedReview = "/review/1fM5RSsNAEAbgq_zMo11KdgvWLsRL5NH1YWKmuphMYHfTIOK7h_AQPUq8kYilQh_6NMPAN___TsqDkKflazl-fy5" +
		"HMnTgFFkLeWsoTb1k8pQLpwJGDVsZtKjRBG0QFXa93t4GHcaDYGVPy40LKtqBsUKL-xp326BBOb_C7jyGqGgwv0gSZHkatcM" +
		"cNaN9gwXviyS0_aSdpD_jKo9eOBe4s9vHlMuZObB20LFc3O3pgb0a-q8v2wQlQz3rM3lKExlizbOkTP6BXEWGNhvY3e909Pj" +
		"xEwAA__97cHRj"
)

func TestStoredLinksOfStudents(t *testing.T) {
	s := New(Options{})
	expect(t, get(s, storedHomework+"?answer=20&answer=19+33&answer="), 200, "Вариант 1. Маша", "Strateg-1 Маша: 20; 19 33; ? [BTVN4GME]")
	expect(t, get(s, storedReview), 200, "2/3", "не тот порядок")
	expect(t, get(s, storedReview+"/20?round=2"), 200, "В прошлый раз")
	expect(t, get(s, storedReview+"/7"), 422, "нет задания 7")
	expect(t, get(s, storedHomework[:len(storedHomework)-3]), 400, "The link is damaged")
}

func TestForgedLinksOfStudents(t *testing.T) {
	s := New(Options{})
	whole, err := HomeworkIn("https://example.org/strateg/#" + storedReview + "?lang=ru")
	if err != nil {
		t.Fatal(err)
	}
	for _, forge := range []func(*classapp.Homework){
		func(h *classapp.Homework) { h.Rules = "" },
		func(h *classapp.Homework) { h.Rules, _, _ = strings.Cut(h.Rules, "ask") },
		func(h *classapp.Homework) { h.Answers = h.Answers[:1] },
		func(h *classapp.Homework) { h.Variant = -1 },
	} {
		forged := whole
		forge(&forged)
		token, _ := link.Pack(forged)
		expect(t, get(s, reviewPath+token), 400)
	}
}

func TestModelWithConflictingThresholdsIsShownFirst(t *testing.T) {
	const model = "Петя и Ваня ходят по очереди, первым ходит Петя. За один ход можно добавить в кучу один камень " +
		"или удвоить число камней. Игра завершается, когда камней в куче становится не менее 30. Победителем считается " +
		"игрок, сделавший последний ход, то есть первым получивший кучу, в которой будет 40 или больше камней. " +
		"Вначале в куче S камней, 1 ≤ S ≤ 29. Найдите наименьшее значение S, при котором Петя выигрывает первым ходом."
	got, _ := submit(New(Options{}), "/teach", "model", model, "count", "2")
	expect(t, got, 200, "Nothing has been made yet", "as understood", `class="notice warn"`)
}

func TestModelThatIsNotUnderstoodHasAWayForward(t *testing.T) {
	model := strings.Replace(statement, "За один ход", "По средам ходить нельзя. За один ход", 1)
	got, _ := submit(New(Options{}), "/teach", "model", model, "count", "2")
	expect(t, got, 422, "По средам", "confirm how it is read")
}
