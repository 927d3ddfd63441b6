# A yield may give the base of a class.
# level: language
# needs: functions, classes, inheritance, generators, builtin int, builtin issubclass, builtin next
# exercises: codegen_class
# since: 3.9
def g():
    class C((yield)):
        pass
    yield C
it = g()
next(it)
print(issubclass(it.send(int), int))
