# __format__ must return a string.
# level: language
# needs:
# exercises: PyObject_Format
# since:
class C:
    def __format__(self, spec):
        return 1
try:
    format(C())
except TypeError:
    print("TypeError")
