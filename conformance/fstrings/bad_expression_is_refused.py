# A field takes no statement, bare star or bare lambda.
# level: language
# needs:
# exercises: invalid_fstring_replacement_field
# since:
for field in "{a b}", "{a; b}", "{*a}", "{lambda x: x}", "{a +}":
    try:
        compile("f'" + field + "'", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
