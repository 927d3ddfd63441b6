# Two dotted keys with one value are a ValueError.
# level: language
# needs: classes, exceptions, match, builtin ValueError
# exercises: _PyEval_MatchKeys
# since: 3.10
class K:
    a = b = 1
try:
    match {1: 0, 2: 0}:
        case {K.a:
            _, K.b: _}:
            pass
except ValueError:
    print("ValueError")
