# A function defined in finally works on every path out.
# level: language
# needs: functions, exceptions, builtin KeyError
# exercises: codegen_try_finally
# since: 3.9
def f(fail):
    try:
        if fail:
            raise KeyError
        return
    finally:
        def g():
            return fail
        print(g())
f(0)
try:
    f(1)
except KeyError:
    print("KeyError")
