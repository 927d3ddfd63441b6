# A failed repr does not leave the list marked as in progress.
# level: language
# needs: functions, classes, exceptions, builtin ZeroDivisionError, builtin repr
# exercises: list_repr_impl
# since: 3.9
class BadRepr:
    def __repr__(self):
        raise ZeroDivisionError


a = [BadRepr()]
try:
    repr(a)
except ZeroDivisionError:
    print("ZeroDivisionError")
a[0] = 1
print(a)
