# `set.issubset` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs:
# exercises: set_issubset_impl
# since:
def failing():
    yield from [1, 3]
    raise ZeroDivisionError
try:
    print({1, 2}.issubset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
