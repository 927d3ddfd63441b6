# More positional patterns than __match_args__ is a TypeError, but only for an instance.
# level: language
# needs:
# exercises: _PyEval_MatchClass
# since:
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
