"""Leaves the window that it has just tried within its bounds."""
import sys

w, h = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, w - 1, 0, h - 1
while True:
    hint = input()
    left = x if "R" in hint else left if "L" in hint else x
    right = x - 1 if "L" in hint else right if "R" in hint else x
    top = y if "D" in hint else top if "U" in hint else y
    bottom = y - 1 if "U" in hint else bottom if "D" in hint else y
    print(f"{left=} {right=} {top=} {bottom=}", file=sys.stderr)
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y, flush=True)
