# An assignment expression in a lambda binds in the lambda.
# level: language
# needs:
# exercises: symtable_handle_namedexpr
# since:
x = 0
print((lambda: (x := 1) + x)(), x)
