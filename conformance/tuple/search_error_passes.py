# An error of __eq__ ends a search.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError
# exercises: tuple_count_impl
# since: 3.9
class BadEq:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        raise ZeroDivisionError


t = (BadEq(),)
try:
    0 in t
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    t.count(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    t.index(0)
except ZeroDivisionError:
    print("ZeroDivisionError")
