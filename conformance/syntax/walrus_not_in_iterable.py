# := cannot be in a comprehension's iterable, or in a class's comprehension.
# level: language
# needs: classes, exceptions, comprehensions, walrus, builtin SyntaxError, builtin compile
# exercises: symtable_handle_namedexpr
# since: 3.9
try:
    compile("[i for i in (x := y)]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("[i for j in z for i in (x := y)]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
try:
    compile("class C: [(x := i) for i in y]", "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
