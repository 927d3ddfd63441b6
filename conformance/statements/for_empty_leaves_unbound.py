# An empty loop does not bind its local variable.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: LOAD_FAST_CHECK
# since: 3.9
def f():
    for i in ():
        pass
    return i
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
