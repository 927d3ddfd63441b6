# An inner function can delete a nonlocal variable.
# level: language
# needs: functions, nonlocal, del, exceptions, builtin NameError, builtin UnboundLocalError
# exercises: DELETE_DEREF
# since: 3.9
def f(x):
    def g():
        nonlocal x
        del x
    g()
    try:
        x
    except UnboundLocalError:
        print("UnboundLocalError")
    try:
        g()
    except NameError:
        print("NameError")
f(1)
