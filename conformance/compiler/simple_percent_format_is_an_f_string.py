# % with a literal format and a tuple display is rewritten if its fields are simple.
# level: detail
# needs: builtin compile, builtin eval, builtin repr
# exercises: optimize_format
# since: 3.11
a, b = "x", "é"
for source in "'%s%%%r' % (a, b)", "'%5s|%-5a' % (a, b)", "'%.s|%05.1r' % (a, b)", "'%100s' % (a,)":
    code = compile(source, "<case>", "eval")
    print(code.co_consts, repr(eval(code).strip()))
