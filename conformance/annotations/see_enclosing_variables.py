# Annotations close over the enclosing function's variables.
# level: language
# needs: functions, annotations
# exercises: symtable_visit_annotations
# since: 3.14
def outer():
    t = "early"
    def f(a: t):
        pass
    t = "late"
    return f
print(outer().__annotations__)
