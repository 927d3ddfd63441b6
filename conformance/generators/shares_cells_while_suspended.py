# A suspended generator sees changes to its enclosing variables.
# level: language
# needs: functions, generators, builtin next
# exercises: LOAD_DEREF
# since: 3.9
def outer():
    def g():
        while True:
            yield x
    it, x = g(), 1
    print(next(it))
    x = 2
    print(next(it))
outer()
