# Positional patterns follow __match_args__, and may be fewer.
# level: language
# needs: classes, inheritance, match
# exercises: _PyEval_MatchClass
# since: 3.10
class P:
    __match_args__ = ("y", "x")
    x = 1
    y = 2
class Q(P):
    pass
match Q(), Q():
    case Q(a, b), P(c, x=d):
        print(a, b, c, d)
