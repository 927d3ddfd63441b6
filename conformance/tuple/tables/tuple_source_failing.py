# `tuple` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: tuple_new_impl
# since:
def failing():
    yield from [4, 5]
    raise ZeroDivisionError
try:
    print(tuple(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
