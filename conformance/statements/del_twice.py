# A deleted local cannot be deleted again, but can be rebound.
# level: language
# needs: functions, del, exceptions, builtin UnboundLocalError
# exercises: DELETE_FAST
# since: 3.9
def f(x):
    del x
    try:
        del x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 2
    print(x)
f(1)
