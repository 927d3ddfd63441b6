# ** does not take a list of pairs.
# level: language
# needs: display-unpacking, exceptions, builtin TypeError
# exercises: DICT_UPDATE
# since: 3.9
try:
    {**[(1, 2)]}
except TypeError:
    print("TypeError")
