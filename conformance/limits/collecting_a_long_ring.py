# The collector frees a cycle of 250,000 links.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, del, exceptions, import _thread, import gc, builtin Exception, builtin range, builtin type
# exercises: gc_collect_main
# since: 3.9
import gc
from _limits import nest

gc.disable()
gc.collect()
first = []
first.append(nest(lambda x: [x], first))
del first
print(gc.collect())
