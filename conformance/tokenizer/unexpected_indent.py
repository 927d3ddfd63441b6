# An indent needs a block to open, and a block needs an indent.
# level: language
# needs:
# exercises: _Pypegen_set_syntax_error
# since:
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
