# Tests against an iterable stop as soon as their answer is known.
# level: detail
# needs: sets, builtin getattr, builtin iter, builtin list
# exercises: set_isdisjoint_impl
# since: 3.12
for name in ("intersection", "isdisjoint", "issubset", "issuperset", "difference"):
    it = iter([1, 5, 2, 6, 7])
    print(name, getattr({1, 2}, name)(it), list(it))
