# An assignment expression in a comprehension honours a global declaration.
# level: language
# needs: functions, global, comprehensions, walrus, builtin range
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def f():
    global y
    [y := i for i in range(3)]
f()
print(y)
