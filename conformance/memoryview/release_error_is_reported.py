# An error of __release_buffer__ is reported and not raised.
# level: detail
# needs:
# exercises: releasebuffer_call_python
# since:
import sys

sys.unraisablehook = lambda u: print(u.err_msg, repr(u.exc_value))


class A:
    def __buffer__(self, flags):
        return memoryview(b"a")

    def __release_buffer__(self, view):
        raise KeyError


print(bytes(A()))
