# The parser's errors come before the symbol table's, and those before the compiler's.
# level: detail
# needs: functions, nonlocal, exceptions, builtin SyntaxError, builtin compile
# exercises: _PySymtable_Build
# since: 3.12
try:
    compile("return\ndef f(a, a): pass\n1 +", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("return\ndef f(a, a): pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("def f(): nonlocal x\ndef g(a, a): pass", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
