# Parameters of all five kinds can be captured.
# level: language
# needs:
# exercises: MAKE_CELL
# since:
def f(a, /, b, *c, d, **e):
    def g():
        return a, b, c, d, e
    return g
print(f(1, 2, 3, d=4, z=5)())
