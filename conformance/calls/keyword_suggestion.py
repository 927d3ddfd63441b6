# An unknown keyword gets a suggestion, but never a positional-only name.
# level: detail
# needs: functions, keyword-arguments, keyword-only, positional-only, exceptions, builtin TypeError
# exercises: initialize_locals
# since: 3.13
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
