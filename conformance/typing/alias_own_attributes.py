# A few attributes of an alias are not forwarded.
# level: detail
# needs: display-unpacking, exceptions, builtin TypeError, builtin hasattr, builtin hash, builtin int, builtin list, builtin str, builtin tuple
# exercises: ga_getattro
# since: 3.13
a = list[int]
print(a.__class__, a.__doc__ == list.__doc__, a.__mro__, hasattr(a, "__bases__"), hasattr(a, "__copy__"))
print(a.__typing_unpacked_tuple_args__, [*tuple[int, str]][0].__typing_unpacked_tuple_args__)
try:
    hash(list[[]])
except TypeError as e:
    print(e)
try:
    a < a
except TypeError as e:
    print(e)
