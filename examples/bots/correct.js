// Episode 1, with the globals that CodinGame provides.
const [w, h] = readline().split(' ').map(Number);
readline(); // the number of jumps
let [x, y] = readline().split(' ').map(Number);
let left = 0, right = w - 1, top = 0, bottom = h - 1;
while (true) {
  const hint = readline();
  if (!hint.includes('R')) right = hint.includes('L') ? x - 1 : x;
  if (!hint.includes('L')) left = hint.includes('R') ? x + 1 : x;
  if (!hint.includes('D')) bottom = hint.includes('U') ? y - 1 : y;
  if (!hint.includes('U')) top = hint.includes('D') ? y + 1 : y;
  x = Math.floor((left + right) / 2);
  y = Math.floor((top + bottom) / 2);
  printErr('bounds', left, right, top, bottom);
  print(x + ' ' + y);
}
