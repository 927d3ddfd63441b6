# Source may end in a block without a newline, or be empty.
# level: language
# needs:
# exercises: _PyTokenizer_translate_newlines
# since:
exec("if 1:\n  print('end')")
print(exec(""), exec("# only a comment"))
