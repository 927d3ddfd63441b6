# __iter__ must return an object with __next__.
# level: language
# needs:
# exercises: PyObject_GetIter
# since:
class C:
    def __iter__(self):
        return [1]
try:
    iter(C())
except TypeError:
    print("TypeError")
