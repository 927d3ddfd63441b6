# get_referents lists slots, then the class, and the __dict__ where the built-in type keeps it.
# level: detail
# needs: functions, lambda, default-arguments, classes, inheritance, slots, comprehensions, floats, import gc, import types, builtin ValueError, builtin staticmethod, builtin type
# exercises: subtype_traverse, func_traverse, module_traverse
# since: 3.10
import gc, types
def show(thing):
    thing.attribute = 1.5
    print([type(it).__name__ for it in gc.get_referents(thing)])
class Wrapper(staticmethod):
    __slots__ = ("attribute",)
class Error(ValueError):
    pass
show(lambda a=1: None)
show(types.ModuleType("m"))
show(Wrapper(1))
show(Error())
