# dict() and update take at most one source.
# level: language
# needs:
# exercises: dict_update_common
# since:
try:
    dict({}, {})
except TypeError:
    print("TypeError")
try:
    {}.update({}, {})
except TypeError:
    print("TypeError")
