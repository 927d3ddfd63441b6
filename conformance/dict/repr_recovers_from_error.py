# A failed repr does not leave the dict marked as in progress.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError, builtin repr
# exercises: dict_repr_lock_held
# since: 3.9
class BadRepr:
    def __repr__(self):
        raise ZeroDivisionError


d = {1: BadRepr()}
try:
    repr(d)
except ZeroDivisionError:
    print("ZeroDivisionError")
d[1] = 2
print(d)
