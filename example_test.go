package strateg_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/strateg/strateg"
)

func Example() {
	task, err := strateg.Read(`
		start a = 7, b = S
		S in 1..69
		move +1
		move *2
		end a + b >= 77
		ask 19: min S where second wins by 1 after blunder
		ask 20: all S where first wins by 2 and not first wins by 1`, strateg.English)
	if err != nil {
		log.Fatal(err)
	}
	answers, err := task.Solve(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for _, answer := range answers {
		numbers, err := answer.Numbers()
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer.Label(), numbers)
	}
	// Output:
	// 19 [18]
	// 20 [31 34]
}

func ExampleRead() {
	task, err := strateg.Read(`Петя и Ваня ходят по очереди, первым ходит Петя. Перед игроками лежит куча камней.
		За один ход игрок может добавить в кучу два камня или увеличить количество камней в куче в три раза.
		Игра завершается, когда количество камней в куче становится не менее 50.
		Победителем считается игрок, сделавший последний ход.
		В начальный момент в куче было S камней, 1 ≤ S ≤ 49.`, strateg.Russian)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(task.Rules())
	// Output:
	// start a = S
	// S in 1..49
	// move +2
	// move *3
	// end a >= 50
}

func ExampleReadAll() {
	const text = "start a = 5\nmove -1..2\n---\nstart a = 5\nmove /2\n"
	for task, err := range strateg.ReadAll(text, strateg.English) {
		var refusal *strateg.Error
		if errors.As(err, &refusal) {
			line, _ := refusal.Place()
			fmt.Println(refusal.Code(), "error on line", line)
			continue
		}
		fmt.Print(task.Rules())
	}
	// Output:
	// start a = 5
	// move -1..2
	// syntax error on line 5
}

// A move wins if it leaves the opponent a loss.
func ExamplePosition() {
	task, err := strateg.Read("start a = 7, b = 31\nmove +1\nmove *2\nend a + b >= 77", strateg.English)
	if err != nil {
		log.Fatal(err)
	}
	position, err := task.Position(7, 31)
	if err != nil {
		log.Fatal(err)
	}
	moves, err := position.Moves()
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range moves {
		value, err := move.To().Value(context.Background())
		if err != nil {
			log.Fatal(err)
		}
		if value.Outcome() == strateg.Loss {
			fmt.Println(move, "leads to", move.To(), "and wins in", value.Moves(), "more")
		}
	}
	// Output:
	// a+1 leads to (8, 31) and wins in 3 more
	// a×2 leads to (14, 31) and wins in 1 more
}
