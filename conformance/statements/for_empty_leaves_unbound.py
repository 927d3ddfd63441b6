# An empty loop does not bind its local variable.
# level: language
# needs:
# exercises: LOAD_FAST_CHECK
# since:
def f():
    for i in ():
        pass
    return i
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
