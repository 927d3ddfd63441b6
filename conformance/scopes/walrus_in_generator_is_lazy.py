# An assignment in a generator expression binds as items are drawn.
# level: language
# needs: functions, generator-expressions, walrus, builtin next
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def f():
    y = 0
    g = (y := i for i in [1, 2])
    print(y, next(g), y, next(g), y)
f()
