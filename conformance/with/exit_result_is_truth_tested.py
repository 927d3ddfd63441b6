# Any true result of __exit__ suppresses the exception.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError
# exercises: codegen_with_except_finish
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return result
def f():
    with M():
        raise KeyError
    print("suppressed")
result = [0]
f()
result = []
try:
    f()
except KeyError:
    print("KeyError")
