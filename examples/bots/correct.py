"""Episode 1: keep four bounds and jump to their middle."""
w, h = map(int, input().split())
input()  # the number of jumps
x, y = map(int, input().split())
left, right, top, bottom = 0, w - 1, 0, h - 1
while True:
    hint = input()
    if "L" in hint:
        right = x - 1
    elif "R" in hint:
        left = x + 1
    else:
        left = right = x
    if "U" in hint:
        bottom = y - 1
    elif "D" in hint:
        top = y + 1
    else:
        top = bottom = y
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y, flush=True)
