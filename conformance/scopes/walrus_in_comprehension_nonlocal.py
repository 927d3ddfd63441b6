# An assignment expression in a comprehension honours a nonlocal declaration.
# level: language
# needs: functions, nonlocal, comprehensions, walrus
# exercises: symtable_extend_namedexpr_scope
# since: 3.9
def f():
    y = None
    def g():
        nonlocal y
        [y := c for c in "ab"]
    g()
    return y
print(f())
