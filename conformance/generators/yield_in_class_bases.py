# A yield may give the base of a class.
# level: language
# needs:
# exercises: codegen_class
# since:
def g():
    class C((yield)):
        pass
    yield C
it = g()
next(it)
print(issubclass(it.send(int), int))
