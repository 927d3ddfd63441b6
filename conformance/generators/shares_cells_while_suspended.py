# A suspended generator sees changes to its enclosing variables.
# level: language
# needs:
# exercises: LOAD_DEREF
# since:
def outer():
    def g():
        while True:
            yield x
    it, x = g(), 1
    print(next(it))
    x = 2
    print(next(it))
outer()
