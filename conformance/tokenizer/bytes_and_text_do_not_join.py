# Bytes and text literals cannot be adjacent.
# level: language
# needs:
# exercises: _PyPegen_concatenate_strings
# since:
try:
    compile("'a' b'b'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("b'a' f'b'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
