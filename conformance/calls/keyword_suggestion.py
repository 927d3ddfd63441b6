# An unknown keyword gets a suggestion, but never a positional-only name.
# level: detail
# needs:
# exercises: initialize_locals
# since:
def f(colour, /, width, *, height):
    pass
try:
    f(1, widht=2)
except TypeError as e:
    print(e)
try:
    f(1, Height=2)
except TypeError as e:
    print(e)
try:
    f(1, color=2)
except TypeError as e:
    print(e)
