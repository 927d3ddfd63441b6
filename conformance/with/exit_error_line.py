# An error in __exit__ is placed at the manager's expression.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, with, tracebacks, builtin KeyError
# exercises: codegen_with
# since: 3.12
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        raise KeyError
try:
    with (
        M()
    ):
        pass
except KeyError as e:
    print(e.__traceback__.tb_lineno)
