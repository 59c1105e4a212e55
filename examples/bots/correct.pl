# Episode 1: keep four bounds, and jump to their middle.
use strict;
use warnings;
$| = 1;    # flush each line
my ($width, $height) = split ' ', <STDIN>;
my $jumps = <STDIN>;
my ($x, $y) = split ' ', <STDIN>;
my ($left, $right, $top, $bottom) = (0, $width - 1, 0, $height - 1);
while (my $hint = <STDIN>) {
    if    ($hint =~ /L/) { $right = $x - 1 }
    elsif ($hint =~ /R/) { $left = $x + 1 }
    else                 { $left = $right = $x }
    if    ($hint =~ /U/) { $bottom = $y - 1 }
    elsif ($hint =~ /D/) { $top = $y + 1 }
    else                 { $top = $bottom = $y }
    ($x, $y) = (int(($left + $right) / 2), int(($top + $bottom) / 2));
    print "$x $y\n";
}
