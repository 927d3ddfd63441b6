# An error in testing the result of __exit__ replaces the exception.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError, builtin ValueError
# exercises: codegen_with_except_finish
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return self
    def __bool__(self):
        raise ValueError
def f():
    with M():
        raise KeyError
try:
    f()
except ValueError:
    print("ValueError")
