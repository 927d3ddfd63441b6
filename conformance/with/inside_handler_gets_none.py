# A normal exit gets None even while another exception is being handled.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, with, builtin KeyError
# exercises: codegen_call_exit_with_nones
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        print(a)
try:
    raise KeyError
except KeyError:
    with M():
        pass
