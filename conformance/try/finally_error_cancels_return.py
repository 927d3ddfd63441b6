# An exception in finally cancels a pending return and can be caught outside.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_try_finally
# since: 3.9
def f():
    try:
        try:
            return 1
        finally:
            raise KeyError
    except KeyError:
        return 2
print(f())
