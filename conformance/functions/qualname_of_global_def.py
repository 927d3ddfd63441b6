# A function declared global has no path in its __qualname__.
# level: language
# needs:
# exercises: compiler_set_qualname
# since:
def outer():
    global f
    def f():
        pass
outer()
print(f.__qualname__)
