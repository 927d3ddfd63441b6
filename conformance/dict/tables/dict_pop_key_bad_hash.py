# `dict.pop` raises TypeError for an object whose `__hash__` returns a float as its key.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError
# exercises: dict_pop_impl
# since: 3.9
class FloatHash:
    def __hash__(self):
        return 1.0
table = {1: "a"}
try:
    print(table.pop(FloatHash()))
except TypeError:
    print("TypeError")
