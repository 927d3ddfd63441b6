# A chain of a hundred elif clauses picks the right one.
# level: language
# needs: builtin exec, builtin range
# exercises: codegen_if
# since: 3.9
source = "if x == 0: print(0)\n"
for i in range(1, 100):
    source += "elif x == %d: print(%d)\n" % (i, i)
for x in 0, 57, 100:
    exec(source + "else: print('none')")
