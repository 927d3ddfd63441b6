# A set has no hash, so it cannot be added.
# level: language
# needs: exceptions, builtin TypeError, builtin hash, builtin set
# exercises: set_add_impl
# since: 3.9
try:
    hash(set())
except TypeError:
    print("TypeError")
try:
    set().add(set())
except TypeError:
    print("TypeError")
