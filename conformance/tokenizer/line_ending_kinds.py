# CR LF ends a line, and is a plain newline inside a string.
# level: language
# needs:
# exercises: _PyTokenizer_translate_newlines
# since:
exec("x = '''a\r\nb'''\r\nprint(list(x))\r\n")
