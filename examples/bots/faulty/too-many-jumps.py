"""Keeps to its bounds, but halves the rows only once the column is known."""
w, h = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, w - 1, 0, h - 1
while True:
    hint = input()
    left = x + 1 if "R" in hint else left if "L" in hint else x
    right = x - 1 if "L" in hint else right if "R" in hint else x
    top = y + 1 if "D" in hint else top if "U" in hint else y
    bottom = y - 1 if "U" in hint else bottom if "D" in hint else y
    x = (left + right) // 2
    y = (top + bottom) // 2 if left == right else top
    print(x, y, flush=True)
