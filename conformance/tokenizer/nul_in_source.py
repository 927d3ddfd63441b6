# Source cannot contain a NUL, even in a comment.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: contains_null_bytes
# since: 3.11
try:
    compile("x = 1 # \0", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
