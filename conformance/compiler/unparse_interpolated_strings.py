# String annotations rebuild f-strings and t-strings.
# level: detail
# needs: functions, lambda, keyword-arguments, call-unpacking, sets, f-strings, t-strings, annotations, import __future__
# exercises: append_joinedstr
# since: 3.14
from __future__ import annotations
def f(a: f"{{{x!r:>{w}}}}", b: f"{ {1} }{x=}", c: f"{(lambda: 0)}'", d: t"a{x + 1!s:{y}}{{"):
    pass
print(*f.__annotations__.values(), sep="\n")
