# Source may end in a block without a newline, or be empty.
# level: language
# needs: builtin exec
# exercises: _PyTokenizer_translate_newlines
# since: 3.9
exec("if 1:\n  print('end')")
print(exec(""), exec("# only a comment"))
