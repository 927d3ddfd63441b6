# NotImplemented passes the turn to the right operand.
# level: language
# needs: functions, classes, builtin NotImplemented, builtin type
# exercises: binary_op1
# since: 3.9
class A:
    def __sub__(self, o):
        print("sub")
        return NotImplemented
class B:
    def __rsub__(self, o):
        return type(o) is A
print(A() - B())
