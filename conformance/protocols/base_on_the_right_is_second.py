# A base class on the right is tried after the subclass on the left.
# level: language
# needs:
# exercises: binary_op1
# since:
class A:
    def __rsub__(self, o):
        return "rsub"
class B(A):
    def __sub__(self, o):
        print("sub")
        return NotImplemented
print(B() - A())
