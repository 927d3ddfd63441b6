# yield alone gives None, and with commas a tuple.
# level: language
# needs: functions, display-unpacking, generators, builtin list
# exercises: yield_expr
# since: 3.9
def g():
    yield
    yield 1,
    yield 1, *"ab"
print(list(g()))
