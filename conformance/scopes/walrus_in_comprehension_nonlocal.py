# An assignment expression in a comprehension honours a nonlocal declaration.
# level: language
# needs:
# exercises: symtable_extend_namedexpr_scope
# since:
def f():
    y = None
    def g():
        nonlocal y
        [y := c for c in "ab"]
    g()
    return y
print(f())
