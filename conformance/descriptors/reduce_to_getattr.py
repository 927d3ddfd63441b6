# Descriptors and bound methods reduce to getattr, and functions to a name.
# level: detail
# needs:
# exercises: descr_reduce
# since:
for d in str.join, int.__add__, slice.start, (1).__add__, "a".join, len:
    print(d.__reduce__())
