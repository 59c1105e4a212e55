"""Learns nothing from the letter that a straight hint lacks."""
w, h = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, w - 1, 0, h - 1
while True:
    hint = input()
    if "L" in hint:
        right = x - 1
    if "R" in hint:
        left = x + 1
    if "U" in hint:
        bottom = y - 1
    if "D" in hint:
        top = y + 1
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y, flush=True)
