# A __hash__ that never stops asking for hashes raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, exceptions, import _thread, builtin Exception, builtin hash, builtin range, builtin type
# exercises: slot_tp_hash
# since: 3.9
from _limits import show

class Endless:
    def __hash__(self):
        return hash((Endless(),))

show(hash, Endless())
