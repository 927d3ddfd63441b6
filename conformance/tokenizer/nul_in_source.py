# Source cannot contain a NUL, even in a comment.
# level: language
# needs:
# exercises: contains_null_bytes
# since:
try:
    compile("x = 1 # \0", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
