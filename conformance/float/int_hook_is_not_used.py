# float() does not fall back on __int__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin float
# exercises: PyNumber_Float
# since: 3.9
class A:
    def __int__(self):
        return 1


try:
    float(A())
except TypeError:
    print("TypeError")
