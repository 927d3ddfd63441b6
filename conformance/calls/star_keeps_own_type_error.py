# A TypeError from a real __iter__ is not rewritten.
# level: detail
# needs: functions, call-unpacking, display-unpacking, classes, exceptions, builtin TypeError
# exercises: _Py_Check_ArgsIterable
# since: 3.9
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
