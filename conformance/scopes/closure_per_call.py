# Each call makes new cells.
# level: language
# needs: functions, nonlocal
# exercises: MAKE_CELL
# since: 3.9
def make(n):
    def step():
        nonlocal n
        n += 1
        return n
    return step
a, b = make(0), make(10)
print(a(), a(), b(), a())
