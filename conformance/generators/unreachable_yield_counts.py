# A yield that can never run still makes a generator.
# level: language
# needs: functions, generators, builtin list
# exercises: symtable_visit_expr
# since: 3.9
def g():
    return
    yield
print(list(g()))
