# A plain exception that no clause matches goes on unwrapped.
# level: language
# needs: functions, exceptions, except-star, builtin KeyError, builtin ValueError
# exercises: _PyExc_PrepReraiseStar
# since: 3.11
def f():
    try:
        raise KeyError
    except* ValueError:
        pass
try:
    f()
except KeyError:
    print("KeyError")
