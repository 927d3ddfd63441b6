# A set has no hash, so it cannot be added.
# level: language
# needs:
# exercises: set_add_impl
# since:
try:
    hash(set())
except TypeError:
    print("TypeError")
try:
    set().add(set())
except TypeError:
    print("TypeError")
