# Bytes that are not UTF-8, or name an unknown encoding, are a syntax error.
# level: language
# needs: exceptions, bytes, builtin SyntaxError, builtin compile
# exercises: _PyTokenizer_ensure_utf8
# since: 3.9
try:
    compile(b"x = '\xff'", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile(b"# coding: no-such-codec\n", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
