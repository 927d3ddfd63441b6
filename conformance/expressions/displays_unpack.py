# Displays unpack iterables and mappings in place.
# level: detail
# needs: display-unpacking, sets, builtin range
# exercises: starunpack_helper_impl
# since: 3.9
print([*"ab", 1, *range(2)], (*[], 1), {*[1], 2}, {"a": 0, **{"a": 1, "b": 2}, "b": 3})
