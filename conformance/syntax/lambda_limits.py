# A lambda has no annotations, parentheses or statements.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: lambdef
# since: 3.9
for source in "lambda (a): 0", "lambda: pass", "lambda: return 1", "lambda a: int: 0", "lambda:":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
