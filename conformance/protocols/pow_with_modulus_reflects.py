# pow with three arguments tries __rpow__.
# level: language
# needs: functions, default-arguments, classes, builtin pow
# exercises: ternary_op
# since: 3.14
class C:
    def __rpow__(self, base, mod=None):
        return base, mod
print(pow(2, C(), 5))
