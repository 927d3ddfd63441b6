# Values are fetched with the two-argument get.
# level: language
# needs: functions, keyword-arguments, classes, inheritance, match, builtin dict
# exercises: _PyEval_MatchKeys
# since: 3.10
class D(dict):
    def get(self, k, default):
        return k * 2
match D(other=0):
    case {"k":
        v}:
        print(v)
