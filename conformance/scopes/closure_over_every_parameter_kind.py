# Parameters of all five kinds can be captured.
# level: language
# needs: functions, keyword-arguments, variadic-parameters, keyword-only, positional-only
# exercises: MAKE_CELL
# since: 3.9
def f(a, /, b, *c, d, **e):
    def g():
        return a, b, c, d, e
    return g
print(f(1, 2, 3, d=4, z=5)())
