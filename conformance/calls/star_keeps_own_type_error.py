# A TypeError from a real __iter__ is not rewritten.
# level: detail
# needs:
# exercises: _Py_Check_ArgsIterable
# since:
class C:
    def __iter__(self):
        raise TypeError("mine")
try:
    print(*C())
except TypeError as e:
    print(e)
try:
    [*C()]
except TypeError as e:
    print(e)
try:
    a, b = C()
except TypeError as e:
    print(e)
