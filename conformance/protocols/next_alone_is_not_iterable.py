# An object with only __next__ works with next but not with iter.
# level: language
# needs:
# exercises: PyObject_GetIter
# since:
class C:
    def __next__(self):
        return 1
print(next(C()))
try:
    iter(C())
except TypeError:
    print("TypeError")
