# Handlers are moved out of line and listed in the exception table.
# level: detail
# needs: functions, exceptions, with, code-objects, builtin KeyError
# exercises: label_exception_targets
# since: 3.14
def f(m):
    with m:
        try:
            return m.a
        except KeyError as e:
            raise
        finally:
            m.b
print(f.__code__.co_code.hex())
print(f.__code__.co_exceptiontable.hex())
