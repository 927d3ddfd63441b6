# Closures over one variable share it.
# level: language
# needs: functions, lambda, nonlocal
# exercises: STORE_DEREF
# since: 3.9
def make():
    n = 0
    def up():
        nonlocal n
        n += 1
    return up, lambda: n
up, read = make()
up(); up()
print(read(), make()[1]())
