# The most derived metaclass wins, if there is one.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, multiple-inheritance, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: _PyType_CalculateMetaclass
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class M(type): pass
class N(type): pass
class O(M, N): pass
A, B, C = M('A', (), {}), N('B', (), {}), O('C', (), {})
attempt("type(type('X', (A,), {}))", "type('X', (A, B), {})", "type(type('X', (C, A, B), {}))")
