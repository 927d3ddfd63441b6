# dict() and update take at most one source.
# level: language
# needs: exceptions, builtin TypeError, builtin dict
# exercises: dict_update_common
# since: 3.9
try:
    dict({}, {})
except TypeError:
    print("TypeError")
try:
    {}.update({}, {})
except TypeError:
    print("TypeError")
