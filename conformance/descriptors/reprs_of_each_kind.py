# Each kind of built-in descriptor has its repr.
# level: detail
# needs:
# exercises: descr_repr
# since:
print(str.join, int.__add__, dict.__dict__["fromkeys"], int.real, slice.start, len)
