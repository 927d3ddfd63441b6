# A target list has at most one star, and a star needs a list.
# level: language
# needs: starred-assignment, exceptions, builtin SyntaxError, builtin compile, builtin exec
# exercises: unpack_helper
# since: 3.9
try:
    compile("*a, *b = x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("*a = x", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("for *a in x: pass", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
exec("*a, (*b,) = 1, [2]; print(a, b)")
