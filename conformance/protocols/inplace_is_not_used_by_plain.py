# + does not fall back to __iadd__.
# level: language
# needs: functions, classes, exceptions, builtin TypeError
# exercises: binary_op1
# since: 3.9
class C:
    def __iadd__(self, o):
        return 1
try:
    C() + 1
except TypeError:
    print("TypeError")
