# __format__ gets the specification as it is, and an empty one by default.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin format
# exercises: PyObject_Format
# since: 3.9
class C:
    def __format__(self, spec):
        return "<" + spec + ">"
print(format(C()), format(C(), "any %thing"))
try:
    format(C(), None)
except TypeError:
    print("TypeError")
