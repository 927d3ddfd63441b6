# `dict.update` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs: functions, exceptions, yield-from, builtin ZeroDivisionError
# exercises: dict_update
# since: 3.9
def failing():
    yield from [(2, "b"), (1, "c")]
    raise ZeroDivisionError
table = {1: "a"}
try:
    print(table.update(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
