# An object with only __next__ works with next but not with iter.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin iter, builtin next
# exercises: PyObject_GetIter
# since: 3.9
class C:
    def __next__(self):
        return 1
print(next(C()))
try:
    iter(C())
except TypeError:
    print("TypeError")
