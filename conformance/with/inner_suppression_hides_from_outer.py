# The outer manager sees no exception once the inner suppresses it.
# level: language
# needs: functions, classes, exceptions, with, builtin KeyError
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, t, v, tb):
        print(t is None)
        return True
with M(), M():
    raise KeyError
