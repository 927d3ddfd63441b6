# Between sibling classes, the left operand's method is first.
# level: language
# needs:
# exercises: binary_op1
# since:
class A:
    def __add__(self, o):
        return "add"
class B(A):
    pass
class C(A):
    def __radd__(self, o):
        return "radd"
print(B() + C())
