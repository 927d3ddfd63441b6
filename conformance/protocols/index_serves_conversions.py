# int, float and complex fall back to __index__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin complex, builtin float, builtin int
# exercises: PyNumber_Long
# since: 3.9
class N:
    def __index__(self):
        return 3
print(int(N()), float(N()), complex(N()))
try:
    N() + 1
except TypeError:
    print("TypeError")
