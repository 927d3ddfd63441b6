# An error of __eq__ ends a search.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: list_remove_impl
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


a = [BadEq()]
try:
    0 in a
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    a.index(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    a.remove(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
