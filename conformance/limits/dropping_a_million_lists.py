# A chain of a million lists is freed down to its last link, in any thread.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, finalizers, exceptions, import _thread, builtin Exception, builtin range, builtin type
# exercises: _PyTrash_thread_deposit_object
# since: 3.13
from _limits import in_thread, nest

class Last:
    def __del__(self):
        print("freed")

def drop():
    nest(lambda x: [x], Last(), 1_000_000)
    print("dropped")

drop()
in_thread(drop)
