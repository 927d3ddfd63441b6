# An indent needs a block to open, and a block needs an indent.
# level: language
# needs: exceptions, builtin IndentationError, builtin exec
# exercises: _Pypegen_set_syntax_error
# since: 3.9
try:
    exec("x = 1\n  y = 2\n")
except IndentationError:
    print("IndentationError")
try:
    exec(" x = 1\n")
except IndentationError:
    print("IndentationError")
try:
    exec("if 1:\nx = 1\n")
except IndentationError:
    print("IndentationError")
