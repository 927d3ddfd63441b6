# String annotations normalise slices and literals.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, display-unpacking, floats, complex, bytes, slices, annotations, import __future__
# exercises: append_ast_constant
# since: 3.11
from __future__ import annotations
def f(a: x[1:2,::3], b: x[(1,2)], c: x[*a], d: x[()], e: 1 .real, g: 1e999+1e999j, h: (0x10,u"a",b"b",...,None), i: a is not b not in c, *j: *Ts):
    pass
print(*f.__annotations__.values(), sep="\n")
