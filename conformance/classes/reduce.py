# object describes its state for copying.
# level: detail
# needs: functions, variadic-parameters, classes, inheritance, slots, exceptions, builtin Exception, builtin eval, builtin list, builtin repr, builtin type
# exercises: object___reduce_ex___impl
# since: 3.11
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    __slots__ = ('x', '__dict__')
class K:
    def __getnewargs_ex__(self): return (1,), {'k': 2}
class L(list): pass
class Bad:
    def __getnewargs__(self): return 1
a = A()
a.x, a.y = 1, 2
attempt("a.__getstate__()", "object().__getstate__()", "a.__reduce_ex__(2)[1:]", "K().__reduce_ex__(4)[1:]", "list(L('ab').__reduce_ex__(2)[3])",
    "Bad().__reduce_ex__(2)", "(x for x in ()).__reduce_ex__(2)")
