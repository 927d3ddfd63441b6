# Bytes are decoded by their coding line, and a str ignores it.
# level: language
# needs: bytes, builtin exec, builtin ord
# exercises: _PyTokenizer_check_coding_spec
# since: 3.9
exec(b"# coding: latin-1\nx = '\xe9'")
exec("# coding: latin-1\ny = '\xe9'")
print(ord(x), ord(y))
