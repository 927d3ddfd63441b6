# Keywords come last and once, and a sequence has one star.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: validate_kwd_attrs
# since: 3.9
for pattern in "C(a=1, 2)", "C(a=1, a=2)", "C(*a)", "[*a, *b]", "*a", "1 as _":
    try:
        compile("match v:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
