# A bound method passes attributes on to its function.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: method_richcompare
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    def f(self): 'doc'
    def __repr__(self): return 'an A'
a, Method = A(), type(A().f)
A.f.extra = 1
attempt("a.f", "a.f.extra", "a.f.__doc__", "a.f == a.f", "a.f == A().f", "setattr(a.f, 'extra', 2)", "Method(len, 'abc')()", "Method(1, 1)", "Method(len, None)", "a.f.__reduce__()")
