# An unhashable object cannot be added, sought or discarded.
# level: language
# needs: exceptions, sets, builtin TypeError, builtin set
# exercises: set_add_key
# since: 3.9
s = {1}
try:
    s.add([])
except TypeError:
    print("TypeError")
try:
    [] in s
except TypeError:
    print("TypeError")
try:
    s.discard({})
except TypeError:
    print("TypeError")
try:
    set([[]])
except TypeError:
    print("TypeError")
