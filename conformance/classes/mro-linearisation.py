# The method resolution order is the C3 merge of the bases.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, multiple-inheritance, exceptions, comprehensions, builtin Exception, builtin eval, builtin list, builtin repr, builtin type
# exercises: pmerge
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
class B(A): pass
class C(A): pass
class D(B, C): pass
print([c.__name__ for c in D.__mro__], D.mro() == list(D.__mro__))
attempt("type('X', (A, B), {})", "type('X', (A, A), {})")
