# The statement forms of Python 2 are refused.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_legacy_expression
# since: 3.9
for source in "print 1", "exec 'x'", "raise E, 'm'":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
