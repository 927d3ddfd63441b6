# The first iterable is evaluated when the expression is, and the rest later.
# level: language
# needs: exceptions, generator-expressions, builtin NameError, builtin next
# exercises: codegen_genexp
# since: 3.9
try:
    (x for x in missing)
except NameError:
    print("NameError")
g = (y for x in [1] for y in missing)
print("made")
try:
    next(g)
except NameError:
    print("NameError")
