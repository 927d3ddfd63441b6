# `list.extend` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError
# exercises: list_extend_impl
# since: 3.9
def failing():
    yield from [4, 5]
    raise ZeroDivisionError
numbers = [3, 1, 2]
try:
    print(numbers.extend(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
