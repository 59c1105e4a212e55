// Episode 1: keep four bounds, and jump to their middle.
use std::io::{stdin, BufRead};

fn pair(line: &str) -> (i32, i32) {
    let mut numbers = line.split_whitespace().map(|word| word.parse().unwrap());
    (numbers.next().unwrap(), numbers.next().unwrap())
}

fn main() {
    let mut lines = stdin().lock().lines().map(|line| line.unwrap());
    let (width, height) = pair(&lines.next().unwrap());
    lines.next(); // the number of jumps
    let (mut x, mut y) = pair(&lines.next().unwrap());
    let (mut left, mut right, mut top, mut bottom) = (0, width - 1, 0, height - 1);
    for hint in lines {
        if hint.contains('L') {
            right = x - 1;
        } else if hint.contains('R') {
            left = x + 1;
        } else {
            (left, right) = (x, x);
        }
        if hint.contains('U') {
            bottom = y - 1;
        } else if hint.contains('D') {
            top = y + 1;
        } else {
            (top, bottom) = (y, y);
        }
        (x, y) = ((left + right) / 2, (top + bottom) / 2);
        println!("{} {}", x, y);
    }
}
