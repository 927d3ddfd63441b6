# A class pattern honours __instancecheck__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, match, builtin type
# exercises: _PyEval_MatchClass
# since: 3.10
class M(type):
    def __instancecheck__(cls, x):
        return x % 2 == 0
class Even(metaclass=M):
    pass
for n in 1, 2:
    match n:
        case Even(real=r):
            print(r)
