# Each arithmetic operator calls its own method.
# level: language
# needs: functions, classes, matmul
# exercises: slot_nb_add
# since: 3.9
class C:
    def __add__(self, o):
        return "add"
    def __sub__(self, o):
        return "sub"
    def __mul__(self, o):
        return "mul"
    def __matmul__(self, o):
        return "matmul"
    def __truediv__(self, o):
        return "truediv"
    def __floordiv__(self, o):
        return "floordiv"
    def __mod__(self, o):
        return "mod"
    def __pow__(self, o):
        return "pow"
c = C()
print(c + 1, c - 1, c * 1, c @ 1, c / 1, c // 1, c % 1, c ** 1)
