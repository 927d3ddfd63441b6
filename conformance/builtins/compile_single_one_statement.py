# Single mode takes only one statement.
# level: language
# needs:
# exercises: bad_single_statement
# since:
try:
    compile("a = 1\nb = 2\n", "f", "single")
except SyntaxError:
    print("SyntaxError")
