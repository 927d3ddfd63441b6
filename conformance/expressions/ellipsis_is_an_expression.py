# ... is the object Ellipsis, which is true.
# level: language
# needs:
# exercises: atom
# since:
x = ...
print(x is Ellipsis, bool(x), type(x)() is x)
