# The __classcell__ must reach type.__new__.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, inheritance, metaclasses, exceptions, builtin Exception, builtin eval, builtin repr, builtin super, builtin type
# exercises: builtin___build_class__
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class Drops(type):
    def __new__(cls, name, bases, namespace): return super().__new__(cls, name, bases, {})
def make():
    class A(metaclass=Drops):
        def f(self): return __class__
attempt("make()", "type('X', (), {'__classcell__': 1})")
