# An error in __release_buffer__ goes to the unraisable hook.
# level: detail
# needs: functions, lambda, classes, exceptions, bytes, import sys, builtin KeyError, builtin bytes, builtin memoryview, builtin repr
# exercises: releasebuffer_call_python
# since: 3.13
import sys
sys.unraisablehook = lambda u: print(u.err_msg, repr(u.exc_value))
class C:
    def __buffer__(self, flags):
        return memoryview(b"a")
    def __release_buffer__(self, view):
        raise KeyError
print(bytes(C()))
