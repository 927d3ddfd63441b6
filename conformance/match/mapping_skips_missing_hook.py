# A mapping pattern does not trigger __missing__.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, match, builtin dict
# exercises: _PyEval_MatchKeys
# since: 3.10
class D(dict):
    def __missing__(self, k):
        return 1
match D(other=0):
    case {"k":
        v}:
        print("matched")
    case _:
        print("no")
