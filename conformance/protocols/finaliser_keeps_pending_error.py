# A finaliser that fails does not disturb the exception in flight.
# level: detail
# needs: functions, classes, finalizers, exceptions, builtin ValueError, builtin ZeroDivisionError
# exercises: slot_tp_finalize
# since: 3.14
class C:
    def __del__(self):
        raise ValueError
try:
    [C(), 1 // 0]
except ZeroDivisionError as e:
    print(e)
