# A captured variable read too early by its owner is an UnboundLocalError.
# level: language
# needs:
# exercises: LOAD_DEREF
# since:
def f():
    def g():
        return x
    try:
        x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 1
f()
