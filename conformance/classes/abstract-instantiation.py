# A class with abstract methods has no instances.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, sets, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: object_new
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
attempt("A.__abstractmethods__")
for names in ({'f'}, {'g', 'f'}, ()):
    A.__abstractmethods__ = names
    attempt("type(A())")
