# Each kind of expression has its name in the error for a bad target.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_get_expr_name
# since: 3.14
for target in "f()", "a + b", "(a or b)", "(lambda: 0)", "(x for x in y)", "(yield)", "(await x)", "[x for x in y]", "{x for x in y}", "{x: x for x in y}", "{}", "{1}", "f''", "t''", "...", "None", "(a < b)", "(a if b else c)", "(a := 1)", "*a":
    try:
        compile("del " + target, "<test>", "exec")
    except SyntaxError as e:
        print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
