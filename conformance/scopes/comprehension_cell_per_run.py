# Each run of a comprehension has its own cell.
# level: language
# needs: functions, lambda, comprehensions, builtin range
# exercises: MAKE_CELL
# since: 3.9
def f():
    fs = []
    for n in 1, 2:
        fs += [lambda: i for i in range(n + 1)]
    return [g() for g in fs]
print(f())
