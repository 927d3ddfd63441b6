# With the future import, an annotation is its source in a normal form.
# level: detail
# needs: f-strings, builtin exec
# exercises: _PyAST_ExprAsUnicode
# since: 3.14
for source in (
    "a+b*(c-d)", "(a**b)**c", "-(-a)", "(not a)==b", "a or(b or c)", "(a if b else c)if d else e",
    "lambda a,/,b=1,*c,d,**e:0", "lambda*,k=1:0", "a[b:c,::d,*e]", "(a,)", "{a:b,**c}",
    "f(x for x in(y,z)if p)", "f(a,*b,k=1,**c)", "1 .real", "1e999-1e999j", "u'a'", "...",
    "f'{a!r:>{w}}{{'", "f'{ {a} }'", "t'{a  +b}'", "a<b is not c",
):
    exec(f"from __future__ import annotations\ndef f(x: {source}): pass")
    print(f.__annotations__["x"])
