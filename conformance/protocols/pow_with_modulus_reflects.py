# pow with three arguments tries __rpow__.
# level: language
# needs:
# exercises: ternary_op
# since:
class C:
    def __rpow__(self, base, mod=None):
        return base, mod
print(pow(2, C(), 5))
