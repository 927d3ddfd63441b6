# An assignment expression in a lambda binds in the lambda.
# level: language
# needs: lambda, walrus
# exercises: symtable_handle_namedexpr
# since: 3.9
x = 0
print((lambda: (x := 1) + x)(), x)
