# The symbol table visits a try statement's body, handlers, else and finally in that order.
# level: detail
# needs: exceptions, generator-expressions, f-strings, builtin SyntaxError, builtin compile, builtin range, builtin zip
# exercises: symtable_visit_stmt
# since: 3.13
parts = ["try", "except E", "else", "finally"]
for first in range(4):
    bodies = ["pass"] * first + ["from m import *"] * (4 - first)
    source = "def f():\n" + "".join(f" {part}: {body}\n" for part, body in zip(parts, bodies))
    try:
        compile(source, "", "exec")
    except SyntaxError as error:
        print(error.lineno, error.msg)
