# A field takes no statement, bare star or bare lambda.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: invalid_fstring_replacement_field
# since: 3.9
for field in "{a b}", "{a; b}", "{*a}", "{lambda x: x}", "{a +}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
