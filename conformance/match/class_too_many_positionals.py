# More positional patterns than __match_args__ is a TypeError, but only for an instance.
# level: language
# needs: functions, classes, exceptions, match, builtin TypeError
# exercises: _PyEval_MatchClass
# since: 3.10
class C:
    pass
def f(v):
    match v:
        case C(x):
            pass
    print("no error")
f(1)
try:
    f(C())
except TypeError:
    print("TypeError")
