# Between sibling classes, the left operand's method is first.
# level: language
# needs: functions, classes, inheritance
# exercises: binary_op1
# since: 3.9
class A:
    def __add__(self, o):
        return "add"
class B(A):
    pass
class C(A):
    def __radd__(self, o):
        return "radd"
print(B() + C())
