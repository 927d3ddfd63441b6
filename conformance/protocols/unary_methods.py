# Unary operators and abs call their methods and return any result.
# level: language
# needs: functions, classes, builtin abs
# exercises: PyNumber_Negative
# since: 3.9
class C:
    def __neg__(self):
        return "neg"
    def __pos__(self):
        return "pos"
    def __invert__(self):
        return "invert"
    def __abs__(self):
        return "abs"
print(-C(), +C(), ~C(), abs(C()))
