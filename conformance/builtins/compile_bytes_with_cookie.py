# Bytes are decoded by their coding line, and a str ignores it.
# level: language
# needs:
# exercises: _PyTokenizer_check_coding_spec
# since:
exec(b"# coding: latin-1\nx = '\xe9'")
exec("# coding: latin-1\ny = '\xe9'")
print(ord(x), ord(y))
