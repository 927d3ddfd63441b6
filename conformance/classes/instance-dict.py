# An instance's dict can be replaced and deleted.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin hasattr, builtin repr, builtin type
# exercises: subtype_setdict
# since: 3.11
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
a = A()
a.x = 1
old, a.__dict__ = a.__dict__, {'y': 2}
print(old, a.y, hasattr(a, 'x'))
attempt("setattr(a, '__dict__', 1)", "delattr(a, '__dict__')", "a.__dict__", "delattr(a, 'y')", "setattr(A, '__dict__', {})")
