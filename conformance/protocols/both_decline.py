# When both operands decline, the result is a TypeError.
# level: language
# needs: functions, classes, exceptions, builtin NotImplemented, builtin TypeError
# exercises: binop_type_error
# since: 3.9
class A:
    def __mul__(self, o):
        print("mul")
        return NotImplemented
class B:
    def __rmul__(self, o):
        print("rmul")
        return NotImplemented
try:
    A() * B()
except TypeError:
    print("TypeError")
