# An annotation does not see the function's parameters.
# level: language
# needs:
# exercises: symtable_visit_annotations
# since:
a = "outer"
def f(a, b: a):
    pass
print(f.__annotations__)
