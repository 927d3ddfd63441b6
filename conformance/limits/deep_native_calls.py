# Calls that recurse with no Python frame between them raise RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, exceptions, import _thread, builtin Exception, builtin range, builtin type
# exercises: slot_tp_call
# since: 3.9
from _limits import show

class Endless:
    pass

Endless.__call__ = Endless()
show(Endless())
