/* Optimal Pig by value iteration, one pair of scores at a time from the highest.
 * Prints the first player's chance. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define CHANCE(mine, theirs) chances[(mine) * goal + (theirs)]

static int goal;
static double *chances; /* at the start of a turn */
static double *within;  /* in the turn in hand, by score plus turn total */

/* Works out one turn anew, and returns by how much its chance changed. */
static double revise(int mine, int theirs) {
    for (int total = goal - 1; total >= mine; total--) {
        double sum = 1 - CHANCE(theirs, mine);
        for (int pips = 2; pips <= 6; pips++) sum += within[total + pips];
        double rolling = sum / 6, holding = 1 - CHANCE(theirs, total);
        within[total] = total == mine || rolling >= holding ? rolling : holding;
    }
    double old = CHANCE(mine, theirs);
    CHANCE(mine, theirs) = within[mine];
    return fabs(within[mine] - old);
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    goal = atoi(argv[1]);
    chances = calloc((size_t)goal * goal, sizeof(double));
    within = calloc(goal + 6, sizeof(double));
    for (int over = 0; over < 6; over++) within[goal + over] = 1;
    for (int low = goal - 1; low >= 0; low--) {
        for (int high = goal - 1; high >= low; high--) {
            double change;
            do {
                change = revise(low, high);
                change += revise(high, low);
            } while (change > 1e-13);
        }
    }
    printf("%.12f\n", CHANCE(0, 0));
    return 0;
}
