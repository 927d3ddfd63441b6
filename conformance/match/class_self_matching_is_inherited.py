# A subclass of int matches itself until it defines __match_args__.
# level: language
# needs: classes, inheritance, match, builtin int
# exercises: _PyEval_MatchClass
# since: 3.10
class A(int):
    pass
class B(int):
    __match_args__ = ("imag",)
match A(5), B(5):
    case A(x), B(y):
        print(x, y)
