# An error in comparing items is raised.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: list_richcompare_impl
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


try:
    [BadEq()] == [0]
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    [BadEq()] < [0, 1]
except ZeroDivisionError:
    print("ZeroDivisionError")
