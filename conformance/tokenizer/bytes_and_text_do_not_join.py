# Bytes and text literals cannot be adjacent.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: _PyPegen_concatenate_strings
# since: 3.9
try:
    compile("'a' b'b'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("b'a' f'b'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
