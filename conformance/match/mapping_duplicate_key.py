# Keys that turn out equal are an error.
# level: detail
# needs:
# exercises: _PyEval_MatchKeys
# since:
class Keys:
    a = b = 1
try:
    match {1: 1, 2: 2}:
        case {Keys.a: _, Keys.b: _}: pass
except ValueError as error:
    print(error)
