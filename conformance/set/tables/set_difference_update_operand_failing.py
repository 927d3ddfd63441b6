# `set.difference_update` raises ZeroDivisionError for an iterator that ends in that error as its operand.
# level: language
# needs:
# exercises: set_difference_update_impl
# since:
def failing():
    yield from [3, 4]
    raise ZeroDivisionError
members = {1, 2, 3}
try:
    print(members.difference_update(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
