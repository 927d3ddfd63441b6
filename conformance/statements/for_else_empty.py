# The `else` of a `for` runs over an empty iterable, and the target stays unbound.
# level: language
# needs: loop-else, builtin globals
# exercises: codegen_for
# since: 3.9
for item in ():
    pass
else:
    print("item" in globals())
