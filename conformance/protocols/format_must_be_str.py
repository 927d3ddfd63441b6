# __format__ must return a string.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin format
# exercises: PyObject_Format
# since: 3.9
class C:
    def __format__(self, spec):
        return 1
try:
    format(C())
except TypeError:
    print("TypeError")
