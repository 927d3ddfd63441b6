# New bases change the order and the slots of all subclasses.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, exceptions, comprehensions, builtin Exception, builtin eval, builtin int, builtin len, builtin repr, builtin type
# exercises: type_set_bases
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
class B:
    def __len__(self): return 3
class C(A): pass
class D(C): pass
C.__bases__ = (B,)
print(len(D()), [c.__name__ for c in D.__mro__], A.__subclasses__(), B.__subclasses__())
for bases in ((), [A], (1,), (D,), (int,), (A, A)):
    attempt("setattr(C, '__bases__', bases)")
print(C.__bases__)
