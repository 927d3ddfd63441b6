# Fields capture variables like any expression.
# level: language
# needs:
# exercises: symtable_visit_expr
# since:
def outer(x, w):
    def inner():
        return f"{x:{w}}"
    return inner
print(outer(1, 3)())
