# `sorted` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin sorted
# exercises: builtin_sorted
# since: 3.9
def failing():
    yield from [5, 4]
    raise ZeroDivisionError
try:
    print(sorted(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
