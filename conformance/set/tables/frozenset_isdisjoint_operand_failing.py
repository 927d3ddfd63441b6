# `frozenset.isdisjoint` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs:
# exercises: set_isdisjoint_impl
# since:
def failing():
    yield from [2, 3]
    raise ZeroDivisionError
try:
    print(frozenset([1]).isdisjoint(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
