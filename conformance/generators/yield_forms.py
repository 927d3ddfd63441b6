# yield alone gives None, and with commas a tuple.
# level: language
# needs:
# exercises: yield_expr
# since:
def g():
    yield
    yield 1,
    yield 1, *"ab"
print(list(g()))
