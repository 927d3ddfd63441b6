# The reflected method is not tried for operands of one type.
# level: language
# needs: functions, classes, exceptions, builtin NotImplemented, builtin TypeError
# exercises: binary_op1
# since: 3.9
class C:
    def __add__(self, o):
        return NotImplemented
    def __radd__(self, o):
        return "radd"
try:
    C() + C()
except TypeError:
    print("TypeError")
