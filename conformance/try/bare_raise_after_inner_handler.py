# After an inner handler ends, a bare raise raises the outer exception.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin ValueError
# exercises: POP_EXCEPT
# since: 3.9
def f():
    try:
        raise KeyError
    except KeyError:
        try:
            raise ValueError
        except ValueError:
            print("ValueError")
        raise
try:
    f()
except KeyError:
    print("KeyError")
