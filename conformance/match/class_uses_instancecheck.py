# A class pattern honours __instancecheck__.
# level: language
# needs:
# exercises: _PyEval_MatchClass
# since:
class M(type):
    def __instancecheck__(cls, x):
        return x % 2 == 0
class Even(metaclass=M):
    pass
for n in 1, 2:
    match n:
        case Even(real=r):
            print(r)
