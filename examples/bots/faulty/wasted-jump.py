"""Episode 2: stands still when it is in the middle, and believes the SAME."""
size = list(map(int, input().split()))
input()  # the number of jumps
at = list(map(int, input().split()))
input()  # UNKNOWN


def jump():
    print(*at, flush=True)
    return input()


found = []
for axis in (0, 1):
    low, high, last = 0, size[axis] - 1, size[axis] - 1
    while low < high:
        old = at[axis]
        new = low + high - old  # the mirror image in the middle
        if new < 0:  # a wall is in the way: prepare the next jump
            new = (2 * low + high) // 3
        elif new > last:
            new = (low + 2 * high + 2) // 3
        at[axis] = new
        hint = jump()
        if hint == "SAME":
            low = high = (old + new) // 2
        elif (hint == "WARMER") == (new > old):
            low = max(low, (old + new) // 2 + 1)
        else:
            high = min(high, (old + new - 1) // 2)
    found.append(low)
print(*found, flush=True)
