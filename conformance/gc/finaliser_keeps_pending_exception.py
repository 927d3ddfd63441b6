# A finaliser that runs during unwinding does not disturb the exception.
# level: detail
# needs: functions, classes, finalizers, exceptions, builtin KeyError, builtin ZeroDivisionError
# exercises: slot_tp_finalize
# since: 3.14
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
