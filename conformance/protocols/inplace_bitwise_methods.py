# Each bitwise augmented assignment calls its in-place method.
# level: language
# needs: functions, classes
# exercises: binary_iop1
# since: 3.9
class C:
    def __iand__(self, o):
        return "and"
    def __ior__(self, o):
        return "or"
    def __ixor__(self, o):
        return "xor"
    def __ilshift__(self, o):
        return "lshift"
    def __irshift__(self, o):
        return "rshift"
a = b = c = d = e = C()
a &= 1
b |= 1
c ^= 1
d <<= 1
e >>= 1
print(a, b, c, d, e)
