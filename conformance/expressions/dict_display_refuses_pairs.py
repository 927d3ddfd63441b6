# ** does not take a list of pairs.
# level: language
# needs:
# exercises: DICT_UPDATE
# since:
try:
    {**[(1, 2)]}
except TypeError:
    print("TypeError")
