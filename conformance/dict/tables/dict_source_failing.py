# `dict` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError, builtin dict
# exercises: merge_from_seq2_lock_held
# since: 3.9
def failing():
    yield from [(1, 2), (3, 4)]
    raise ZeroDivisionError
try:
    print(dict(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
