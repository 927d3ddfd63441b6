# nonlocal reaches the nearest function that binds the name.
# level: language
# needs:
# exercises: STORE_DEREF
# since:
def a():
    x = 0
    def b():
        def c():
            nonlocal x
            x = 1
        c()
    b()
    return x
print(a())
