# The error points at the first bad part of a nested target.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_get_invalid_target
# since: 3.10
try:
    compile("(a, [b, *f()], 1) = x", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("for a, (b, 1) in x: pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("with x as [a, b.c, d()]: pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("for a < b in x: pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
