# A closure captures the variable and not its value.
# level: language
# needs: functions
# exercises: LOAD_DEREF
# since: 3.9
def f():
    def g():
        return x
    x = 1
    print(g())
    x = 2
    return g
print(f()())
