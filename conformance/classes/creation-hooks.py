# __set_name__ runs before __init_subclass__.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, init-subclass, exceptions, slices, builtin Exception, builtin ZeroDivisionError, builtin eval, builtin len, builtin repr, builtin type
# exercises: type_new_set_names, type_new_init_subclass
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class D:
    def __set_name__(self, owner, name):
        print('named', owner.__name__, name)
        1 / len(name[1:])
class A:
    def __init_subclass__(cls, **options): print('subclass', options)
class B(A, colour=1):
    ok = D()
try:
    class C:
        x = D()
except ZeroDivisionError as error:
    print(error.__notes__)
attempt("type('X', (), {}, colour=1)")
