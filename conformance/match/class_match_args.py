# Positional patterns follow __match_args__, and may be fewer.
# level: language
# needs:
# exercises: _PyEval_MatchClass
# since:
class P:
    __match_args__ = ("y", "x")
    x = 1
    y = 2
class Q(P):
    pass
match Q(), Q():
    case Q(a, b), P(c, x=d):
        print(a, b, c, d)
