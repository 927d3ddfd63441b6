# An assignment expression passes through two comprehensions.
# level: language
# needs: functions, comprehensions, walrus
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def f():
    total = 0
    print([[total := total + y for y in row] for row in [[1, 2], [3]]], total)
f()
