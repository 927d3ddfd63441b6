# | takes only a dict.
# level: language
# needs: exceptions, builtin TypeError
# exercises: dict_or
# since: 3.9
try:
    {} | [(1, 2)]
except TypeError:
    print("TypeError")
try:
    [(1, 2)] | {}
except TypeError:
    print("TypeError")
