# __repr__ and __str__ must return strings.
# level: language
# needs: functions, classes, exceptions, bytes, builtin TypeError, builtin repr, builtin str
# exercises: PyObject_Repr
# since: 3.9
class C:
    def __repr__(self):
        return None
    def __str__(self):
        return b"x"
try:
    repr(C())
except TypeError:
    print("TypeError")
try:
    str(C())
except TypeError:
    print("TypeError")
