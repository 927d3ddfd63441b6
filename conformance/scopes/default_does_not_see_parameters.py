# A default refers to the enclosing scope and not to an earlier parameter.
# level: language
# needs: functions, default-arguments
# exercises: symtable_visit_stmt
# since: 3.9
a = "outer"
def f(a, b=a):
    return b
print(f("inner"))
