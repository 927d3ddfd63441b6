# nonlocal reaches the nearest function that binds the name.
# level: language
# needs: functions, nonlocal
# exercises: STORE_DEREF
# since: 3.9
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
