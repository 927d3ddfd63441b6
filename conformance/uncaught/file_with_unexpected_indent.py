# An unexpected indent in a file is an IndentationError.
# level: language
# needs:
# exercises: _Pypegen_set_syntax_error
# since: 3.9
print("unreached")
    x = 1
