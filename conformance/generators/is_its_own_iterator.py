# iter of a generator is that generator.
# level: language
# needs: functions, generators, builtin iter
# exercises: PyGen_Type
# since: 3.9
def g():
    yield
it = g()
print(iter(it) is it)
