# An error in comparing values is raised, unless the sizes differ.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: dict_equal_lock_held
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


print({1: BadEq()} == {1: 0, 2: 0})
try:
    {1: BadEq()} == {1: 0}
except ZeroDivisionError:
    print("ZeroDivisionError")
