<?php
// Episode 1: keep four bounds, and jump to their middle.
fscanf(STDIN, "%d %d", $width, $height);
fgets(STDIN); // the number of jumps
fscanf(STDIN, "%d %d", $x, $y);
[$left, $right, $top, $bottom] = [0, $width - 1, 0, $height - 1];
while (($hint = fgets(STDIN)) !== false) {
    if (str_contains($hint, "L")) $right = $x - 1;
    elseif (str_contains($hint, "R")) $left = $x + 1;
    else $left = $right = $x;
    if (str_contains($hint, "U")) $bottom = $y - 1;
    elseif (str_contains($hint, "D")) $top = $y + 1;
    else $top = $bottom = $y;
    $x = intdiv($left + $right, 2);
    $y = intdiv($top + $bottom, 2);
    echo "$x $y\n";
}
