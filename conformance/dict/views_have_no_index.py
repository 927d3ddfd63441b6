# A view cannot be indexed or made directly.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: dict_keys_impl
# since: 3.9
keys = {1: 2}.keys()
try:
    keys[0]
except TypeError:
    print("TypeError")
try:
    type(keys)()
except TypeError:
    print("TypeError")
