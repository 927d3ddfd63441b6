# eval takes an expression, with blanks around it, and no statement.
# level: language
# needs: exceptions, bytes, builtin SyntaxError, builtin eval
# exercises: builtin_eval_impl
# since: 3.9
print(eval(" \t1 + 1\n\n"), eval(b"1, 2"))
try:
    eval("x = 1")
except SyntaxError:
    print("SyntaxError")
try:
    eval("")
except SyntaxError:
    print("SyntaxError")
