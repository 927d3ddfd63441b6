# round calls __round__ without an argument when ndigits is absent or None.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, exceptions, builtin TypeError, builtin round
# exercises: builtin_round_impl
# since: 3.9
class C:
    def __round__(self, *a):
        return a
print(round(C()), round(C(), None), round(C(), "x"), round(number=C(), ndigits=0))
try:
    round("1")
except TypeError:
    print("TypeError")
