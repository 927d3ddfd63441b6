# `dict.pop` raises TypeError for an object with `__eq__` and no `__hash__` as its key.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: dict_pop_impl
# since: 3.9
class Unhashable:
    def __eq__(self, other):
        return True
table = {1: "a"}
try:
    print(table.pop(Unhashable()))
except TypeError:
    print("TypeError")
