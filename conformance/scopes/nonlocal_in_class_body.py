# A class body can rebind a variable of its function.
# level: language
# needs: functions, nonlocal, classes, exceptions, builtin AttributeError
# exercises: STORE_DEREF
# since: 3.9
def f():
    x = 0
    class C:
        nonlocal x
        x += 1
    print(x)
    try:
        C.x
    except AttributeError:
        print("AttributeError")
f()
