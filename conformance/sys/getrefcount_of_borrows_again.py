# A borrowed reference is left out of the count on each visit, in every frame that has one.
# level: detail
# needs: functions, lambda, default-arguments, classes, import sys, builtin len, builtin staticmethod
# exercises: sys_getrefcount_impl, LOAD_FAST_BORROW
# since: 3.14
import sys
class Plain:
    def count(self, _=None):
        return sys.getrefcount(self)
class Static:
    count = staticmethod(lambda number: number)
def descend(thing, depth):
    return descend(thing, depth - 1) if depth else sys.getrefcount(thing)
def visit(kind):
    thing = kind()
    alone = thing.count(sys.getrefcount(thing)), descend(thing, 3)
    held = [thing, thing]
    return alone, descend(thing, 3), len(held)
for kind in Plain, Static, Plain:
    print(visit(kind))
