# A compound statement cannot follow a semicolon or a colon on one line.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: simple_stmts
# since: 3.9
for source in "x = 1; if x: pass", "if x: if y: pass", "x = 1;;", ";":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
