# Each arithmetic augmented assignment calls its in-place method.
# level: language
# needs: functions, classes, matmul
# exercises: binary_iop1
# since: 3.9
class C:
    def __iadd__(self, o):
        return "add"
    def __isub__(self, o):
        return "sub"
    def __imul__(self, o):
        return "mul"
    def __imatmul__(self, o):
        return "matmul"
    def __itruediv__(self, o):
        return "truediv"
    def __ifloordiv__(self, o):
        return "floordiv"
    def __imod__(self, o):
        return "mod"
    def __ipow__(self, o):
        return "pow"
a = b = c = d = e = f = g = h = C()
a += 1
b -= 1
c *= 1
d @= 1
e /= 1
f //= 1
g %= 1
h **= 1
print(a, b, c, d, e, f, g, h)
