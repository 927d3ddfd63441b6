# A function declared global has no path in its __qualname__.
# level: language
# needs: functions, global
# exercises: compiler_set_qualname
# since: 3.9
def outer():
    global f
    def f():
        pass
outer()
print(f.__qualname__)
