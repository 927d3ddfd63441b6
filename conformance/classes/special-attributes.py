# A class's name, qualified name, module and doc can be set but not deleted.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: type_set_name
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
for name in ('__name__', '__qualname__', '__module__', '__doc__'):
    attempt("setattr(A, name, 'new')", "setattr(A, name, 1)", "delattr(A, name)", "setattr(int, name, 'x')")
print(A)
