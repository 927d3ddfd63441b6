# String annotations normalise displays, comprehensions and calls.
# level: detail
# needs: functions, keyword-arguments, call-unpacking, display-unpacking, comprehensions, generator-expressions, sets, annotations, import __future__
# exercises: append_ast_tuple
# since: 3.9
from __future__ import annotations
def f(a: (1,), b: [(),*a], c: {1:2,**a}, d: {x for x,y in z if a if b}, e: {k:v for k in a for v in b}, g: f(x for x in y), h: f(a,*b,k=1,**c), i: {*a}):
    pass
print(*f.__annotations__.values(), sep="\n")
