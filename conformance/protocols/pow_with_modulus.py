# pow with three arguments passes the modulus, and ** does not.
# level: language
# needs: functions, variadic-parameters, classes, builtin pow
# exercises: slot_nb_power
# since: 3.9
class C:
    def __pow__(self, *a):
        return a
print(C() ** 2, pow(C(), 2), pow(C(), 2, None), pow(C(), 2, 5))
