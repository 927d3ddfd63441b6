# A finaliser that fails does not disturb the exception in flight.
# level: detail
# needs:
# exercises: slot_tp_finalize
# since:
class C:
    def __del__(self):
        raise ValueError
try:
    [C(), 1 // 0]
except ZeroDivisionError as e:
    print(e)
