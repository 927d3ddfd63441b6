# __slots__ is checked when the class is made.
# level: detail
# needs: functions, variadic-parameters, display-unpacking, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin sorted, builtin type, builtin vars
# exercises: type_new_slots
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

def make(slots, *bases, **more): return sorted(vars(type('X', bases, {'__slots__': slots, **more})))
class Plain: pass
attempt("make('one')", "make(['b', '__a'])", "make([1])", "make(['a b'])", "make(['a'], int)", "make(['a'], a=1)",
    "make(['__dict__', '__weakref__'])", "make(['__dict__'], Plain)", "make(['__weakref__'], Plain)")
