# Deleting a captured variable unbinds it for the inner function.
# level: language
# needs: functions, del, exceptions, builtin NameError, builtin UnboundLocalError
# exercises: DELETE_DEREF
# since: 3.9
def f(x):
    def g():
        return x
    del x
    try:
        g()
    except NameError:
        print("NameError")
    try:
        del x
    except UnboundLocalError:
        print("UnboundLocalError")
f(1)
