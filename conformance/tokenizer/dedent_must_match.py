# A dedent must return to an enclosing level.
# level: language
# needs: exceptions, builtin IndentationError, builtin exec
# exercises: tok_get_normal_mode
# since: 3.9
try:
    exec("if 1:\n    x = 1\n  y = 2\n")
except IndentationError:
    print("IndentationError")
