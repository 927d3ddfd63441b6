# iter(f, sentinel) stops for good at a value equal to the sentinel.
# level: language
# needs: floats, builtin iter, builtin list
# exercises: calliter_iternext
# since: 3.9
values = [5, 4, 0.0, 2, 1]
it = iter(values.pop, 0)
print(list(it), list(it), values)
