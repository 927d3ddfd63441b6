# Each call makes new cells.
# level: language
# needs:
# exercises: MAKE_CELL
# since:
def make(n):
    def step():
        nonlocal n
        n += 1
        return n
    return step
a, b = make(0), make(10)
print(a(), a(), b(), a())
