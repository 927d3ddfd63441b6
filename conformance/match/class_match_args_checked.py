# __match_args__ must be a tuple of strings.
# level: language
# needs: functions, classes, exceptions, match, builtin TypeError
# exercises: _PyEval_MatchClass
# since: 3.10
class C:
    x = 1
def f():
    match C():
        case C(a):
            pass
for C.__match_args__ in ["x"], (1,):
    try:
        f()
    except TypeError:
        print("TypeError")
