# NotImplemented passes the turn to the right operand.
# level: language
# needs:
# exercises: binary_op1
# since:
class A:
    def __sub__(self, o):
        print("sub")
        return NotImplemented
class B:
    def __rsub__(self, o):
        return type(o) is A
print(A() - B())
