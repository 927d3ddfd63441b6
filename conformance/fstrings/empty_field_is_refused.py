# A field needs an expression.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_fstring_replacement_field
# since: 3.9
for field in "{}", "{ }", "{!r}", "{:3}", "{=}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
