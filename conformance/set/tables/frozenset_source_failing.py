# `frozenset` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: make_new_frozenset
# since:
def failing():
    yield from [4, 4]
    raise ZeroDivisionError
try:
    print(frozenset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
