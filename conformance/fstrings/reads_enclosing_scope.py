# Fields capture variables like any expression.
# level: language
# needs: functions, f-strings
# exercises: symtable_visit_expr
# since: 3.9
def outer(x, w):
    def inner():
        return f"{x:{w}}"
    return inner
print(outer(1, 3)())
