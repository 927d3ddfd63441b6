# Single mode takes only one statement.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: bad_single_statement
# since: 3.9
try:
    compile("a = 1\nb = 2\n", "f", "single")
except SyntaxError:
    print("SyntaxError")
