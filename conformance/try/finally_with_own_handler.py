# An exception handled inside finally leaves the pending one alone.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin ValueError
# exercises: codegen_try_finally
# since: 3.9
def f():
    try:
        raise KeyError
    finally:
        try:
            raise ValueError
        except ValueError:
            print("ValueError")
try:
    f()
except KeyError:
    print("KeyError")
