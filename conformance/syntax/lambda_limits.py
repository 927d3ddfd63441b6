# A lambda has no annotations, parentheses or statements.
# level: language
# needs:
# exercises: lambdef
# since:
for source in "lambda (a): 0", "lambda: pass", "lambda: return 1", "lambda a: int: 0", "lambda:":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
