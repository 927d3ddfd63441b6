# A star before a non-iterable is a TypeError in every display.
# level: language
# needs: display-unpacking, exceptions, floats, sets, builtin TypeError
# exercises: LIST_EXTEND
# since: 3.9
try:
    [*1]
except TypeError:
    print("TypeError")
try:
    (*None,)
except TypeError:
    print("TypeError")
try:
    {*1.5}
except TypeError:
    print("TypeError")
