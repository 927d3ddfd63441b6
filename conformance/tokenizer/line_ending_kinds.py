# CR LF ends a line, and is a plain newline inside a string.
# level: language
# needs: builtin exec
# exercises: _PyTokenizer_translate_newlines
# since: 3.9
exec("x = '''a\r\nb'''\r\nprint(list(x))\r\n")
