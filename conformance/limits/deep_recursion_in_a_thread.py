# Each kind of deep recursion raises RecursionError in a thread too.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _pickle, import _thread, builtin Exception, builtin compile, builtin range, builtin repr, builtin type
# exercises: _Py_CheckRecursiveCall, thread_run
# since: 3.13
import _pickle
from _limits import in_thread, nest, show

def descend():
    descend()

a, b = nest(lambda x: [x]), nest(lambda x: [x])
in_thread(show, descend)
in_thread(show, repr, a)
in_thread(show, a.__eq__, b)
in_thread(show, _pickle.dumps, a)
in_thread(show, compile, "x" + "+x" * 300_000, "<deep>", "eval")
