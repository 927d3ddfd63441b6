# A values view is not a set.
# level: language
# needs: exceptions, sets, builtin AttributeError, builtin TypeError
# exercises: dict_values_impl
# since: 3.9
try:
    {1: 2}.values() & {2}
except TypeError:
    print("TypeError")
try:
    {1: 2}.values().isdisjoint
except AttributeError:
    print("AttributeError")
