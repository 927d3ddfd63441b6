# A class pattern checks its class and `__match_args__`.
# level: detail
# needs: classes, exceptions, f-strings, builtin TypeError, builtin exec
# exercises: _PyEval_MatchClass
# since: 3.12
class A:
    __match_args__ = ("x",)
    x = 1
class B:
    __match_args__ = ["x"]
class C:
    __match_args__ = (1,)
for subject, pattern in (A(), "A(1, 2)"), (A(), "A(1, x=1)"), (B(), "B(1)"), (C(), "C(1)"), (1, "len()"):
    try:
        exec(f"match subject:\n    case {pattern}: pass")
    except TypeError as error:
        print(error)
