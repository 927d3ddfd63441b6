# u combines with nothing, b not with f, and no prefix is repeated or spaced.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.9
for prefix in "ur", "ub", "fu", "bf", "rr", "r ":
    try:
        compile(prefix + "'a'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
