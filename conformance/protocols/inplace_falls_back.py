# Without an in-place method, the plain one is used, then the reflected one.
# level: language
# needs: functions, classes
# exercises: binary_iop1
# since: 3.9
class C:
    def __sub__(self, o):
        return "sub"
    def __rsub__(self, o):
        return "rsub"
a, b = C(), 1
a -= 1
b -= C()
print(a, b)
