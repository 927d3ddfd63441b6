# A finaliser that runs during unwinding does not disturb the exception.
# level: detail
# needs:
# exercises: slot_tp_finalize
# since:
class A:
    def __del__(self):
        try:
            raise KeyError
        except KeyError:
            print("handled inside")


try:
    [A(), 1 // 0]
except ZeroDivisionError as e:
    print(e)
