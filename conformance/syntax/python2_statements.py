# The statement forms of Python 2 are refused.
# level: language
# needs:
# exercises: invalid_legacy_expression
# since:
for source in "print 1", "exec 'x'", "raise E, 'm'":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
