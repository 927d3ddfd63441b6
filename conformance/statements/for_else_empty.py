# The `else` of a `for` runs over an empty iterable, and the target stays unbound.
for item in ():
    pass
else:
    print("item" in globals())
