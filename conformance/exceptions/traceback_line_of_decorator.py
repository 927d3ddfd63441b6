# An error in applying a decorator is placed at that decorator.
# level: detail
# needs: functions, decorators, exceptions, tracebacks, builtin TypeError, builtin id, builtin len
# exercises: codegen_apply_decorators
# since: 3.11
try:
    @id
    @len
    @id
    def f():
        pass
except TypeError as e:
    print(e.__traceback__.tb_lineno)
