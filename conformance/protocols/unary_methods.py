# Unary operators and abs call their methods and return any result.
# level: language
# needs:
# exercises: PyNumber_Negative
# since:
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
