# __int__, __float__ and __complex__ must return their own types.
# level: language
# needs: functions, classes, exceptions, floats, builtin TypeError, builtin complex, builtin float, builtin int
# exercises: PyNumber_Float
# since: 3.9
class C:
    def __int__(self):
        return 1.0
    def __float__(self):
        return 1
    def __complex__(self):
        return 1.0
try:
    int(C())
except TypeError:
    print("TypeError")
try:
    float(C())
except TypeError:
    print("TypeError")
try:
    complex(C())
except TypeError:
    print("TypeError")
