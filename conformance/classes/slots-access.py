# A slot is empty until it is set.
# level: detail
# needs: functions, variadic-parameters, classes, slots, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: PyMember_GetOne
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    __slots__ = ('x',)
a = A()
attempt("a.x", "setattr(a, 'x', 1)", "a.x", "delattr(a, 'x')", "delattr(a, 'x')", "setattr(a, 'y', 1)", "a.__dict__", "A.x", "A.x.__get__(1)")
