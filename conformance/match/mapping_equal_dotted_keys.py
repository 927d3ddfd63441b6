# Two dotted keys with one value are a ValueError.
# level: language
# needs:
# exercises: _PyEval_MatchKeys
# since:
class K:
    a = b = 1
try:
    match {1: 0, 2: 0}:
        case {K.a:
            _, K.b: _}:
            pass
except ValueError:
    print("ValueError")
