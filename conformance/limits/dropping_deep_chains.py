# Long chains of instances, dicts, closures and exceptions are freed down to their last link.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, finalizers, exceptions, import _thread, import gc, builtin Exception, builtin ValueError, builtin range, builtin type
# exercises: _Py_Dealloc
# since: 3.9
import gc
from _limits import nest

class Link:
    def __init__(self, next):
        self.next = next

class Last:
    def __del__(self):
        print("freed")

gc.disable()
for wrap in Link, lambda x: {0: x}, lambda x: lambda: x, ValueError:
    nest(wrap, Last())
