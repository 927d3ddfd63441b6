# A subclass's own reflected method goes first.
# level: language
# needs: functions, default-arguments, classes, inheritance, builtin pow
# exercises: binary_op1
# since: 3.14
class A:
    def __add__(self, other): return 'A.add'
    def __radd__(self, other): return 'A.radd'
class B(A): pass
class C(A):
    def __radd__(self, other): return 'C.radd'
class P:
    def __rpow__(self, other, modulus=None): return other, modulus
print(A() + B(), A() + C(), 1 + A(), 2 ** P(), pow(2, P(), 5))
