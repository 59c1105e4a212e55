"""A candidate's recursive search: heaps (7, S), moves +1 and *2, until the sum is GOAL.

Prints the S lost in one move, won in exactly two, and lost in exactly two.
"""
import sys

GOAL = int(sys.argv[1])


def forced(first, second, left):
    """Whether the side that would play the last of `left` plies surely wins by then."""
    if first + second >= GOAL:
        return left % 2 == 0
    if not left:
        return False
    options = (first + 1, second), (first * 2, second), (first, second + 1), (first, second * 2)
    results = [forced(p, q, left - 1) for p, q in options]
    return all(results) if left % 2 == 0 else any(results)


for limit in 2, 3, 4:
    print(*(s for s in range(1, GOAL - 7) if (limit == 2 or not forced(7, s, limit - 2)) and forced(7, s, limit)))
