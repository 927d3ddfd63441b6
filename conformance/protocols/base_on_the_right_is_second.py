# A base class on the right is tried after the subclass on the left.
# level: language
# needs: functions, classes, inheritance, builtin NotImplemented
# exercises: binary_op1
# since: 3.9
class A:
    def __rsub__(self, o):
        return "rsub"
class B(A):
    def __sub__(self, o):
        print("sub")
        return NotImplemented
print(B() - A())
