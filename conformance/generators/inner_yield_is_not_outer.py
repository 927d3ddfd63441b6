# A yield in a nested function does not make the outer one a generator.
# level: language
# needs:
# exercises: symtable_visit_expr
# since:
def f():
    def g():
        yield
    return 1
print(f())
