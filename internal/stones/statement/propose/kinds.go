package propose

// A kind is the type of a piece. The files words.txt and phrases.txt give pieces their
// kinds; those that Go looks for are named here.
type kind string

// What the scanner tells by itself.
const (
	unknown   kind = "unknown" // a word that words.txt lacks
	number    kind = "number"
	ordinal   kind = "ordinal"
	decimal   kind = "decimal"
	letter    kind = "letter" // an unknown, such as S
	comma     kind = "comma"
	semi      kind = "semi" // also a bullet
	colon     kind = "colon"
	dash      kind = "dash"
	open      kind = "open"
	closing   kind = "close"
	stop      kind = "stop"
	line      kind = "line" // a line end that is not a mere wrap
	item      kind = "item" // the number or letter of an item in a list
	anyWord   kind = "word" // in a pattern, any single Russian word but a numeral
	plusAfter kind = "plus-after"
	player    kind = "player"    // a player's name in the nominative
	ofPlayer  kind = "of-player" // the same in another case
	code      kind = "code"      // shorthand such as «П2»: that player wins on that move
)

// Small words.
const (
	plain     kind = "plain" // a known word that carries no rule
	or        kind = "or"
	and       kind = "and"
	but       kind = "but"
	then      kind = "then"
	ifWord    kind = "if"
	while     kind = "while"
	otherwise kind = "otherwise"
	not       kind = "not"
	without   kind = "without"
	forbidden kind = "forbidden"
	only      kind = "only"
	may       kind = "may"
	could     kind = "could"
	who       kind = "who"
	each      kind = "each"
	both      kind = "both"
	other     kind = "other"
	exactly   kind = "exactly"
	equals    kind = "equals"
	arrow     kind = "arrow"
	dots      kind = "dots"
	slash     kind = "slash"
	plus      kind = "plus"
	minus     kind = "minus"
	cross     kind = "cross"
)

// Heaps and players.
const (
	heap      kind = "heap"
	thing     kind = "thing"
	heapCount kind = "heap-count"
	nthHeap   kind = "nth-heap"
	anyHeap   kind = "any-heap"
	eachHeap  kind = "each-heap"
	larger    kind = "larger"
	smaller   kind = "smaller"
	total     kind = "total"
	product   kind = "product"
	tuple     kind = "tuple"
	begin     kind = "begin"
	opens     kind = "opens"
	opponent  kind = "opponent"
	heName    kind = "he-name"
	sheName   kind = "she-name"
	you       kind = "you"
	machine   kind = "machine"
)

// Moves and their limits.
const (
	moveWord    kind = "move-word"
	plays       kind = "plays"
	add         kind = "add"
	take        kind = "take"
	grow        kind = "grow"
	shrink      kind = "shrink"
	multiply    kind = "multiply"
	divide      kind = "divide"
	leave       kind = "leave"
	stepUp      kind = "step-up"
	stepDown    kind = "step-down"
	scaleUp     kind = "scale-up"
	scaleDown   kind = "scale-down"
	times       kind = "times"
	share       kind = "share" // its numbers are the denominator, or the numerator and it
	upToShare   kind = "up-to-share"
	downToShare kind = "down-to-share"
	square      kind = "square"
	byOther     kind = "by-other"
	asMany      kind = "as-many"
	bySelf      kind = "by-self"
	swap        kind = "swap"
	pass        kind = "pass"
	repeat      kind = "repeat"
	same        kind = "same"
	inARow      kind = "in-a-row"
	once        kind = "once"
	even        kind = "even"
	odd         kind = "odd"
	multiple    kind = "multiple"
	notMultiple kind = "not-multiple"
	divisible   kind = "divisible"
	indivisible kind = "indivisible"
	wholly      kind = "wholly"
	rounding    kind = "rounding"
	down        kind = "down"
	up          kind = "up"
	leftUp      kind = "left-up"   // the larger part of an odd heap stays
	leftDown    kind = "left-down" // the smaller part stays
	remains     kind = "remains"
)

// Bounds and the end of the game.
const (
	atLeast     kind = "at-least"
	atMost      kind = "at-most"
	above       kind = "above"
	below       kind = "below"
	exact       kind = "exact"
	upTo        kind = "up-to"
	between     kind = "between"
	fullRange   kind = "range" // both ends, with the unknown between them
	lessThan    kind = "lt"
	atLeastSign kind = "ge"
	moreThan    kind = "gt"
	digits      kind = "digits"
	prime       kind = "prime"
	endsIn      kind = "ends-in"
	equalHeaps  kind = "equal-heaps"
	lastThing   kind = "last-thing"
	facing      kind = "facing" // the player who finds the game over, not the one who ended it
	stuck       kind = "stuck"
	finish      kind = "finish"
	reach       kind = "reach"
	get         kind = "get"
	win         kind = "win"
	lose        kind = "lose"
	giveaway    kind = "giveaway"
	overshoot   kind = "overshoot"
)

// Questions.
const (
	ask         kind = "ask"
	write       kind = "write"
	sought      kind = "sought" // «S = ?»
	howMany     kind = "how-many"
	least       kind = "least"
	greatest    kind = "greatest"
	extremes    kind = "extremes"
	count       kind = "count"
	values      kind = "values" // so many values are wanted
	allValues   kind = "all"
	addUp       kind = "add-up"
	ascending   kind = "ascending"
	descending  kind = "descending"
	joined      kind = "joined"
	several     kind = "several"
	noneThen    kind = "none-then"
	onMove      kind = "on-move"
	byMove      kind = "by-move"
	beforeMove  kind = "before-move"
	fromMove    kind = "from-move"
	atOnce      kind = "at-once"
	strategy    kind = "strategy"
	surely      kind = "surely"
	against     kind = "against" // whatever the opponent does
	mistake     kind = "mistake"
	yields      kind = "yields" // makes a mistake on purpose
	slip        kind = "slip"   // a mistake, with the player who makes it
	afterMove   kind = "after-move"
	possible    kind = "possible"
	known       kind = "known"
	forced      kind = "forced"
	noExtraMove kind = "no-extra-move" // a win by the opponent's move counts as no move of the winner
	avoiding    kind = "avoiding"      // a kind of move that the winner does without
	chooses     kind = "chooses"
)

// What stands around the rules.
const (
	label     kind = "label"
	reference kind = "reference"
	furniture kind = "furniture"
	example   kind = "example"
	suppose   kind = "suppose"
	solution  kind = "solution"
	amends    kind = "amends"  // takes back something that was said
	strange   kind = "strange" // tells of a rule for which there is no slot
	hint      kind = "hint"
	chatter   kind = "chatter"
)

// Kinds that are treated alike.
var (
	punctuation = []kind{comma, semi, colon, dash, open, closing, stop, line, item}
	people      = []kind{player, ofPlayer}
	verbs       = []kind{add, take, grow, shrink, multiply, divide, leave}
	wholeMoves  = []kind{stepUp, stepDown, scaleUp, scaleDown, square, byOther, bySelf, swap, pass}
	bounds      = []kind{atLeast, atMost, above, below}
	parities    = []kind{even, odd, multiple, notMultiple}
	timings     = []kind{onMove, byMove, beforeMove, fromMove, code}
	slips       = []kind{mistake, yields, slip}
	picks       = []kind{least, greatest, extremes, count, values, allValues}
	endWords    = []kind{finish, win, lose, reach, overshoot}
)
