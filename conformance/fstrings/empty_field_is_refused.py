# A field needs an expression.
# level: language
# needs:
# exercises: invalid_fstring_replacement_field
# since:
for field in "{}", "{ }", "{!r}", "{:3}", "{=}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
