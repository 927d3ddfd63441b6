# := cannot bind a comprehension's own variable.
# level: language
# needs: exceptions, comprehensions, walrus, builtin SyntaxError, builtin compile
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
try:
    compile("[i := 0 for i in x]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("[[(i := 0) for j in y] for i in x]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("[0 for i in x if (j := 0) for j in y]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
