# A manager can suppress SystemExit and KeyboardInterrupt.
# level: language
# needs: functions, classes, exceptions, with, builtin KeyboardInterrupt, builtin SystemExit
# exercises: WITH_EXCEPT_START
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t.__name__)
        return True
with M():
    raise SystemExit(1)
with M():
    raise KeyboardInterrupt
