# A tuple is hashable only if all its items are.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin ZeroDivisionError, builtin hash
# exercises: tuple_hash
# since: 3.9
class BadHash:
    def __hash__(self):
        raise ZeroDivisionError


try:
    hash((1, ([],)))
except TypeError:
    print("TypeError")
try:
    hash((BadHash(),))
except ZeroDivisionError:
    print("ZeroDivisionError")
