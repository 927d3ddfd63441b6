# `tuple` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin tuple
# exercises: tuple_new_impl
# since: 3.9
def failing():
    yield from [4, 5]
    raise ZeroDivisionError
try:
    print(tuple(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
