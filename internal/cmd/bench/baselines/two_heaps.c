/* A table for one game only: two heaps, moves +1 and *2, until the sum is the goal.
 * Prints how many starts (1, S) the first player wins. */
#include <stdio.h>
#include <stdlib.h>

static size_t goal;
static unsigned short *length; /* of the game in plies; the mover wins if it is odd */

static inline int length_from(size_t x, size_t y) { return x + y < goal ? length[x * goal + y] : 0; }

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    goal = strtoul(argv[1], NULL, 10);
    length = calloc(goal * goal, sizeof *length);
    for (size_t x = goal - 2; x > 0; x--) {
        for (size_t y = goal - 1 - x; y > 0; y--) {
            const int after[] = {length_from(x + 1, y), length_from(2 * x, y), length_from(x, y + 1), length_from(x, 2 * y)};
            int win = 1 << 20, loss = 0;
            for (int move = 0; move < 4; move++) {
                if (!(after[move] & 1) && after[move] < win) win = after[move];
                if (after[move] > loss) loss = after[move];
            }
            length[x * goal + y] = (win < 1 << 20 ? win : loss) + 1;
        }
    }
    int won = 0;
    for (size_t s = 1; s + 1 < goal; s++) won += length_from(1, s) & 1;
    printf("%d\n", won);
    return 0;
}
