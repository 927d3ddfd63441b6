# An annotation does not see the function's parameters.
# level: language
# needs: functions, annotations
# exercises: symtable_visit_annotations
# since: 3.9
a = "outer"
def f(a, b: a):
    pass
print(f.__annotations__)
