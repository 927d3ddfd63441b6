# Bound built-in methods show their name and their object's type.
# level: detail
# needs: builtin dict, builtin int, builtin repr
# exercises: wrapper_repr
# since: 3.9
for m in (1).__add__, [].append, dict.fromkeys, int.__new__:
    print(repr(m).split(" at ")[0])
