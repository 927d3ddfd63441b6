# Returning from a handler restores the caller's exception.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin ValueError
# exercises: POP_EXCEPT
# since: 3.9
def inner():
    try:
        raise ValueError
    except ValueError:
        return
try:
    raise KeyError
except KeyError:
    inner()
    try:
        raise
    except KeyError:
        print("KeyError")
