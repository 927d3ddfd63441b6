# `set.issuperset` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs:
# exercises: set_issuperset_impl
# since:
def failing():
    yield from [2, 2]
    raise ZeroDivisionError
try:
    print({1, 2}.issuperset(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
