# A mismatched bracket mentions the opening line only if it differs.
# level: detail
# needs:
# exercises: tok_get_normal_mode
# since:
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
