# String annotations spell out lambdas and conditionals.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, keyword-only, positional-only, call-unpacking, annotations, import __future__
# exercises: append_ast_lambda
# since: 3.9
from __future__ import annotations
def f(a: lambda:0, b: lambda a,b=1,/,c=2,*d,e,f=3,**g:0, c: (lambda *,k:k)(), d: (a if b else c) if d else (e if f else g)):
    pass
print(*f.__annotations__.values(), sep="\n")
