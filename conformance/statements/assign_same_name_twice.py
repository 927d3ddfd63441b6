# When a tuple target repeats a name, the last value stays.
# level: language
# needs: functions
# exercises: apply_static_swaps
# since: 3.9
def f(p, q, r):
    a, b, a = p, q, r
    return a, b
print(f(1, 2, 3))
