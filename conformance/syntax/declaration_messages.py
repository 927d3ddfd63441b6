# A late global or nonlocal says what came before it.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_stmt
# since: 3.10
for word in "global", "nonlocal":
    for before in "x", "x = 1", "x: int", "del x":
        try:
            compile("def f():\n " + before + "\n " + word + " x", "<test>", "exec")
        except SyntaxError as e:
            print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
