# A class pattern reads all its attributes before it matches any.
# level: detail
# needs: functions, classes, match
# exercises: _PyEval_MatchClass
# since: 3.10
class C:
    def __getattr__(self, n):
        print(n)
        return 0
match C():
    case C(a=1, b=2):
        pass
