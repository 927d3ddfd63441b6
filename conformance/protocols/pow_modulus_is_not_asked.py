# The methods of the modulus are never called.
# level: language
# needs:
# exercises: ternary_op
# since:
class C:
    def __pow__(self, *a):
        return 0
    __rpow__ = __pow__
try:
    pow(2, 3, C())
except TypeError:
    print("TypeError")
