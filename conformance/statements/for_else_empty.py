# The `else` of a `for` runs over an empty iterable, and the target stays unbound.
# level: language
# needs:
# exercises: codegen_for
# since:
for item in ():
    pass
else:
    print("item" in globals())
