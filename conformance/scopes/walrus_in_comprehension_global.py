# An assignment expression in a comprehension honours a global declaration.
# level: language
# needs:
# exercises: symtable_extend_namedexpr_scope
# since:
def f():
    global y
    [y := i for i in range(3)]
f()
print(y)
