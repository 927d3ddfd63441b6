# An error of __buffer__ is raised by memoryview.
# level: language
# needs: functions, classes, exceptions, builtin KeyError, builtin memoryview
# exercises: slot_bf_getbuffer
# since: 3.12
class A:
    def __buffer__(self, flags):
        raise KeyError


try:
    memoryview(A())
except KeyError:
    print("KeyError")
