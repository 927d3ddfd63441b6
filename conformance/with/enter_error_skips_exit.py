# If __enter__ raises, __exit__ is not called.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        raise KeyError
    def __exit__(self, *a):
        print("exit")
try:
    with M():
        print("body")
except KeyError:
    print("KeyError")
