# A syntax error on the last line keeps the first from running.
# level: language
# needs:
# exercises: _Pypegen_set_syntax_error
# since: 3.9
print("unreached")
x = = 1
