# `set.discard` raises TypeError for an object whose `__hash__` returns a float as its member.
# level: language
# needs: functions, classes, exceptions, floats, sets, builtin TypeError
# exercises: set_discard_impl
# since: 3.9
class FloatHash:
    def __hash__(self):
        return 2.0
members = {1, 2, 3}
try:
    print(members.discard(FloatHash()))
except TypeError:
    print("TypeError")
