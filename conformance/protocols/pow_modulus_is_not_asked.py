# The methods of the modulus are never called.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, builtin TypeError, builtin pow
# exercises: ternary_op
# since: 3.9
class C:
    def __pow__(self, *a):
        return 0
    __rpow__ = __pow__
try:
    pow(2, 3, C())
except TypeError:
    print("TypeError")
