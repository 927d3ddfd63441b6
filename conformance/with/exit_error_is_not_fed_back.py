# An error from a normal __exit__ does not call it again.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin ValueError
# exercises: codegen_with
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print("exit")
        raise ValueError
def f():
    with M():
        return 1
try:
    f()
except ValueError:
    print("ValueError")
