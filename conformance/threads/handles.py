# A handle starts once, cannot be joined before that, and not by its own thread.
# level: detail
# needs: lambda, keyword-arguments, exceptions, import _thread, import sys, builtin RuntimeError
# exercises: ThreadHandle_join
# since: 3.13
import _thread
import sys

sys.unraisablehook = lambda it: print("unraisable", it.exc_value)
handle = _thread._ThreadHandle()
try:
    handle.join()
except RuntimeError as error:
    print(error)
_thread.start_joinable_thread(handle.join, handle=handle).join()
print(handle.is_done())
_thread.start_joinable_thread(print, handle=handle)
