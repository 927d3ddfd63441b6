# A sentinel iterator reduces to its two arguments until it ends.
# level: detail
# needs:
# exercises: calliter_reduce
# since:
it = iter(int, 0)
print(it.__reduce__(), type(it).__name__, list(it), it.__reduce__())
