# A yield in a nested function's default suspends the outer function.
# level: language
# needs: functions, default-arguments, generators, builtin next
# exercises: symtable_visit_stmt
# since: 3.9
def g():
    def f(a=(yield 1)):
        return a
    yield f()
it = g()
print(next(it), it.send(7))
