# A sentinel iterator reduces to its two arguments until it ends.
# level: detail
# needs: builtin int, builtin iter, builtin list, builtin type
# exercises: calliter_reduce
# since: 3.9
it = iter(int, 0)
print(it.__reduce__(), type(it).__name__, list(it), it.__reduce__())
