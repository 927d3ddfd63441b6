# Descriptors and bound methods reduce to getattr, and functions to a name.
# level: detail
# needs: builtin int, builtin len, builtin slice, builtin str
# exercises: descr_reduce
# since: 3.9
for d in str.join, int.__add__, slice.start, (1).__add__, "a".join, len:
    print(d.__reduce__())
