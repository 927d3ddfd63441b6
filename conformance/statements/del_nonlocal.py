# An inner function can delete a nonlocal variable.
# level: language
# needs:
# exercises: DELETE_DEREF
# since:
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
