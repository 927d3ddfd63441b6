# An error in finally is not seen by the same statement's handlers.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_try_finally
# since: 3.9
def f():
    try:
        return
    except KeyError:
        print("own handler")
    finally:
        raise KeyError
try:
    f()
except KeyError:
    print("KeyError")
