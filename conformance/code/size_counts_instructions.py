# A code object's size grows with its instructions.
# level: detail
# needs: builtin compile
# exercises: code_sizeof
# since: 3.14
for source in "a", "a.b.c":
    print(compile(source, "", "eval").__sizeof__())
