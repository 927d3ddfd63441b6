# A deleted local cannot be deleted again, but can be rebound.
# level: language
# needs:
# exercises: DELETE_FAST
# since:
def f(x):
    del x
    try:
        del x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 2
    print(x)
f(1)
