# A subclass's __rpow__ goes first also with a modulus.
# level: language
# needs: functions, classes, inheritance, builtin pow
# exercises: slot_nb_power
# since: 3.14
class A:
    def __pow__(self, o, m):
        return "pow"
class B(A):
    def __rpow__(self, o, m):
        return "rpow"
print(pow(A(), B(), 3), pow(B(), A(), 3))
