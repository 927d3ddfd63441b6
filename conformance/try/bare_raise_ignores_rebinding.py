# A bare raise does not use the handler's name.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin ValueError
# exercises: do_raise
# since: 3.9
def f():
    try:
        raise KeyError
    except KeyError as e:
        e = ValueError()
        raise
try:
    f()
except KeyError:
    print("KeyError")
