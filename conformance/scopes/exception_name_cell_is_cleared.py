# A closure loses the handler's name when the handler ends.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin NameError
# exercises: DELETE_DEREF
# since: 3.9
def f():
    try:
        raise KeyError(1)
    except KeyError as e:
        def g():
            return e.args
        print(g())
    return g
try:
    f()()
except NameError:
    print("NameError")
