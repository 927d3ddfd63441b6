# `set.remove` raises TypeError for an object with `__eq__` and no `__hash__` as its member.
# level: language
# needs: functions, classes, exceptions, sets, builtin TypeError
# exercises: set_remove_impl
# since: 3.9
class Unhashable:
    def __eq__(self, other):
        return True
members = {1, 2, 3}
try:
    print(members.remove(Unhashable()))
except TypeError:
    print("TypeError")
