# `set.difference_update` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs: functions, exceptions, yield-from, sets, builtin ZeroDivisionError
# exercises: set_difference_update_impl
# since: 3.9
def failing():
    yield from [3, 4]
    raise ZeroDivisionError
members = {1, 2, 3}
try:
    print(members.difference_update(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
