# Question 20 of two-heaps.rules, with a move left over from another task.
def f(a, b, m):
    if a + b >= 77: return m % 2 == 0
    if m == 0: return 0
    h = [f(a+1, b, m-1), f(a*2, b, m-1), f(a, b+1, m-1), f(a, b*3, m-1)]
    return any(h) if m % 2 else all(h)

print([s for s in range(1, 70) if f(7, s, 3) and not f(7, s, 1)])
