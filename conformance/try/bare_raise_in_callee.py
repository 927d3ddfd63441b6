# A bare `raise` in a called function re-raises the caller's exception.
# level: detail
# needs: functions, exceptions, builtin KeyError, builtin repr
# exercises: do_raise
# since: 3.9
def again():
    raise
try:
    try:
        raise KeyError(1)
    except KeyError:
        again()
except KeyError as error:
    print(repr(error))
