# Nothing may follow a joining backslash, and it cannot split a token or end the source.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_continuation_line
# since: 3.9
for source in "x = 1 + \\ \n2", "x = 1 + \\# c\n2", "x = 1\\\n2", "x = 1 + \\":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
