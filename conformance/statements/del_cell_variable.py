# Deleting a captured variable unbinds it for the inner function.
# level: language
# needs:
# exercises: DELETE_DEREF
# since:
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
