# Without an exception the result of __exit__ is not tested.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError
# exercises: codegen_call_exit_with_nones
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return self
    def __bool__(self):
        raise KeyError
with M():
    print("body")
