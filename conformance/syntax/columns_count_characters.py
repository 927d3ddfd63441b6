# The parser's columns count characters, and the compiler's count bytes.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_byte_offset_to_character_offset
# since: 3.10
try:
    compile("'é€' + = 1", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("'é€'; return", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
try:
    compile("é = 'a", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
