# | takes only a dict.
# level: language
# needs:
# exercises: dict_or
# since:
try:
    {} | [(1, 2)]
except TypeError:
    print("TypeError")
try:
    [(1, 2)] | {}
except TypeError:
    print("TypeError")
