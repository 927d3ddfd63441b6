# A class body can rebind a variable of its function.
# level: language
# needs:
# exercises: STORE_DEREF
# since:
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
