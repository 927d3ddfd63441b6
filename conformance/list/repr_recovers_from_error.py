# A failed repr does not leave the list marked as in progress.
# level: language
# needs:
# exercises: list_repr_impl
# since:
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
