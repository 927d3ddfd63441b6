# Closures over one variable share it.
# level: language
# needs:
# exercises: STORE_DEREF
# since:
def make():
    n = 0
    def up():
        nonlocal n
        n += 1
    return up, lambda: n
up, read = make()
up(); up()
print(read(), make()[1]())
