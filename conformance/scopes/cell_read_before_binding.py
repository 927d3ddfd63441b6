# A captured variable read too early by its owner is an UnboundLocalError.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: LOAD_DEREF
# since: 3.9
def f():
    def g():
        return x
    try:
        x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 1
f()
