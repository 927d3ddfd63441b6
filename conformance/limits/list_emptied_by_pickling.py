# Pickling a list that one of its items empties raises RuntimeError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, exceptions, import _pickle, import _thread, builtin Exception, builtin int, builtin range, builtin type
# exercises: batch_list_exact
# since: 3.14
import _pickle
from _limits import show

class Meddler:
    def __reduce__(self):
        items.clear()
        return int, ()

items = [Meddler(), 1, 2]
show(_pickle.dumps, items)
