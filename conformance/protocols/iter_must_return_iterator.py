# __iter__ must return an object with __next__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin iter
# exercises: PyObject_GetIter
# since: 3.9
class C:
    def __iter__(self):
        return [1]
try:
    iter(C())
except TypeError:
    print("TypeError")
