# A mismatched bracket mentions the opening line only if it differs.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: tok_get_normal_mode
# since: 3.12
try:
    compile("(1]", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("[1,\n2}", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("f'{a)}'", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("f'{(a}'", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
