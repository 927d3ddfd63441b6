# Emptying a container under its iterator ends the loop or raises RuntimeError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, import array, import collections, builtin Exception, builtin bytearray, builtin dict, builtin list, builtin range, builtin set, builtin type
# exercises: dictiter_iternextkey, setiter_iternext, dequeiter_next_lock_held, listiter_next
# since: 3.13
import array
import collections
from _limits import show

def empty(container):
    for _ in container:
        container.clear()

ordered = collections.OrderedDict.fromkeys
for make in list, bytearray, set, dict.fromkeys, ordered, collections.deque:
    show(empty, make([1, 2, 3]))
show(empty, array.array("i", [1, 2, 3]))
