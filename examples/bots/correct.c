/* Episode 1. Like CodinGame's template it does not flush, so give the judge this file, not a build of it. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int w, h, jumps, x, y;
    char hint[8];
    if (scanf("%d %d %d %d %d", &w, &h, &jumps, &x, &y) != 5) return 1;
    int left = 0, right = w - 1, top = 0, bottom = h - 1;
    while (scanf("%7s", hint) == 1) {
        if (strchr(hint, 'L')) right = x - 1;
        else if (strchr(hint, 'R')) left = x + 1;
        else left = right = x;
        if (strchr(hint, 'U')) bottom = y - 1;
        else if (strchr(hint, 'D')) top = y + 1;
        else top = bottom = y;
        x = (left + right) / 2;
        y = (top + bottom) / 2;
        printf("%d %d\n", x, y);
    }
    return 0;
}
