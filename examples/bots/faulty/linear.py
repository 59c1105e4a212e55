"""Walks towards the bomb."""
w, h = map(int, input().split())
input()
x, y = map(int, input().split())
while True:
    hint = input()
    x += ("R" in hint) - ("L" in hint)
    y += ("D" in hint) - ("U" in hint)
    print(x, y, flush=True)
