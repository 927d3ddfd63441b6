# A view cannot be indexed or made directly.
# level: language
# needs:
# exercises: dict_keys_impl
# since:
keys = {1: 2}.keys()
try:
    keys[0]
except TypeError:
    print("TypeError")
try:
    type(keys)()
except TypeError:
    print("TypeError")
