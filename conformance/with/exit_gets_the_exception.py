# __exit__ gets the class, the exception and its traceback.
# level: language
# needs: functions, classes, exceptions, with, tracebacks, builtin KeyError
# exercises: WITH_EXCEPT_START
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is KeyError, v.args, tb is v.__traceback__)
try:
    with M():
        raise KeyError(1)
except KeyError:
    print("propagated")
