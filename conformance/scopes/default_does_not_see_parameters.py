# A default refers to the enclosing scope and not to an earlier parameter.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
a = "outer"
def f(a, b=a):
    return b
print(f("inner"))
