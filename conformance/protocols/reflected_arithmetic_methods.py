# With a number on the left, each arithmetic operator calls its reflected method.
# level: language
# needs: functions, classes, matmul
# exercises: binary_op1
# since: 3.9
class C:
    def __radd__(self, o):
        return "add", o
    def __rsub__(self, o):
        return "sub", o
    def __rmul__(self, o):
        return "mul", o
    def __rmatmul__(self, o):
        return "matmul", o
    def __rtruediv__(self, o):
        return "truediv", o
    def __rfloordiv__(self, o):
        return "floordiv", o
    def __rmod__(self, o):
        return "mod", o
    def __rpow__(self, o):
        return "pow", o
c = C()
print(1 + c, 2 - c, 3 * c, 4 @ c, 5 / c, 6 // c, 7 % c, 8 ** c)
