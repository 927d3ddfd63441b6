# A values view is not a set.
# level: language
# needs:
# exercises: dict_values_impl
# since:
try:
    {1: 2}.values() & {2}
except TypeError:
    print("TypeError")
try:
    {1: 2}.values().isdisjoint
except AttributeError:
    print("AttributeError")
