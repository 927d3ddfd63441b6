# String annotations keep exactly the parentheses that precedence needs.
# level: detail
# needs: functions, keyword-arguments, call-unpacking, matmul, annotations, import __future__
# exercises: append_ast_binop
# since: 3.9
from __future__ import annotations
def f(a: (1 + 2) * 3, b: 1 + (2 * 3), c: (a ** b) ** -c, d: a - (b - c), e: (-a) ** b, g: (not a) == b, h: (a or b) and (c and d), i: (a < b) < c, j: ~(a | b) ^ c & d << e @ f // g % h):
    pass
print(*f.__annotations__.values(), sep="\n")
