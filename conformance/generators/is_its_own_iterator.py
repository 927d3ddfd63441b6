# iter of a generator is that generator.
# level: language
# needs:
# exercises: PyGen_Type
# since:
def g():
    yield
it = g()
print(iter(it) is it)
