# `format` raises TypeError for an object with only `__str__` as its specification.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin format
# exercises: PyObject_Format
# since: 3.9
class Printable:
    def __str__(self):
        return "#x"
try:
    print(format(10, Printable()))
except TypeError:
    print("TypeError")
