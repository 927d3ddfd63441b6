# A yield that can never run still makes a generator.
# level: language
# needs:
# exercises: symtable_visit_expr
# since:
def g():
    return
    yield
print(list(g()))
