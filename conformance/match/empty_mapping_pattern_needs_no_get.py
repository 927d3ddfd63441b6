# A pattern with only a double star never looks up the subject's get.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, match, builtin dict
# exercises: _PyEval_MatchKeys
# since: 3.10
class Mapping(dict):
    def __getattribute__(self, name):
        print(name)
        return dict.__getattribute__(self, name)
match Mapping(a=1):
    case {**rest}:
        print(rest)
