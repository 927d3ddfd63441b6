# ... is the object Ellipsis, which is true.
# level: language
# needs: builtin Ellipsis, builtin bool, builtin type
# exercises: atom
# since: 3.9
x = ...
print(x is Ellipsis, bool(x), type(x)() is x)
