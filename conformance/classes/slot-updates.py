# Setting a special method takes effect at once, in subclasses too.
# level: detail
# needs: functions, lambda, variadic-parameters, del, classes, inheritance, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: update_one_slot
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
class B(A): pass
b = B()
attempt("b + 1")
A.__add__ = lambda self, other: 'added'
attempt("b + 1")
del A.__add__
attempt("b + 1")
A.__hash__ = A.__iter__ = A.__contains__ = None
attempt("hash(b)", "iter(b)", "1 in b")
