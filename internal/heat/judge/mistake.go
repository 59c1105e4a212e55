package judge

// A Mistake is the code of what is wrong with a bot.
type Mistake string

// The mistakes.
const (
	Crash            Mistake = "crash"
	StalePosition    Mistake = "stale-position"
	ForgetsBounds    Mistake = "forgets-bounds"
	UnpinnedAxis     Mistake = "unpinned-axis"
	Linear           Mistake = "linear"
	UnevenCut        Mistake = "uneven-cut"
	IgnoresSame      Mistake = "ignores-same"
	WastedJump       Mistake = "wasted-jump"
	SearchesRuledOut Mistake = "searches-ruled-out"
	Outside          Mistake = "outside"
	FlippedAxis      Mistake = "flipped-axis"
	BadOutput        Mistake = "bad-output"
	NoOutput         Mistake = "no-output"
	Timeout          Mistake = "timeout"
	TooManyJumps     Mistake = "too-many-jumps"
)

// symptom returns the mistake that the ending of a lost game shows by itself.
// The jumps may then show a cause behind it.
func symptom(lost Game) Mistake {
	switch lost.Ending {
	case Exited:
		if len(lost.Turns) == 0 && lost.quit() {
			return NoOutput
		}
		return Crash
	case Malformed, ExtraLine, Unfinished:
		return BadOutput
	case Mute, Unflushed:
		return NoOutput
	case Late:
		return Timeout
	case JumpedOut:
		return Outside
	}
	return TooManyJumps
}
