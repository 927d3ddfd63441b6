# Keys that turn out equal are an error.
# level: detail
# needs: classes, exceptions, match, builtin ValueError
# exercises: _PyEval_MatchKeys
# since: 3.10
class Keys:
    a = b = 1
try:
    match {1: 1, 2: 2}:
        case {Keys.a: _, Keys.b: _}: pass
except ValueError as error:
    print(error)
