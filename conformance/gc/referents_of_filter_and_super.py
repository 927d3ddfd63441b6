# filter lists its iterator before its function, and super its object before its class.
# level: detail
# needs: comprehensions, import gc, builtin filter, builtin int, builtin len, builtin super, builtin type
# exercises: filter_traverse, super_traverse
# since: 3.9
import gc
for thing in filter(len, []), super(int, 1):
    print([type(it).__name__ for it in gc.get_referents(thing)])
