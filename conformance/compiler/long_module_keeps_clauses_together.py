# Clauses and decorators stay with their statements all through a module of many thousands of tokens.
# level: language
# needs: builtin exec, builtin int, builtin isinstance, builtin range
# exercises: _PyPegen_run_parser
# since: 3.9
part = "if n < 0:\n  pass\nelse:\n  n += 1\n@id\ndef f(): pass\ntry: 1\nexcept: 2\nfinally: n += 1\nclass C:\n  x = 1\n"
for padding in range(0, 60, 7):
    names = {"n": 0}
    exec("0\n" * padding + part * 200, names)
    print(names["n"], isinstance(names["f"], int))
