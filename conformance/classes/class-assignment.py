# An object's class can be replaced by one with the same layout.
# level: detail
# needs: functions, variadic-parameters, classes, slots, exceptions, builtin Exception, builtin eval, builtin getattr, builtin repr, builtin type
# exercises: object_set_class
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
class B: pass
class S: __slots__ = ('x',)
class T: __slots__ = ('x',)
class U: __slots__ = ('y',)
def move(o, c):
    o.__class__ = c
    return type(o).__name__, getattr(o, 'x', None)
a, s = A(), S()
a.x = s.x = 5
attempt("move(a, B)", "move(s, T)", "move(s, U)", "move(a, S)", "move(a, 1)", "move(1, bool)", "delattr(a, '__class__')")
