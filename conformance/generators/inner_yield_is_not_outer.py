# A yield in a nested function does not make the outer one a generator.
# level: language
# needs: functions, generators
# exercises: symtable_visit_expr
# since: 3.9
def f():
    def g():
        yield
    return 1
print(f())
