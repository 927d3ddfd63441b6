# An underscore cannot be doubled, last, or next to a point or exponent.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_decimal_tail
# since: 3.9
for source in "1__0", "1_", "1_.0", "1._0", "1e_1", "1_e1", "0_x1", "0x1_", "1_j":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
