# Inside __exit__, the body's exception is the one being handled.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError, builtin RuntimeError
# exercises: WITH_EXCEPT_START
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        try:
            raise
        except KeyError:
            print("KeyError")
        return True
with M():
    raise KeyError
try:
    raise
except RuntimeError:
    print("RuntimeError")
