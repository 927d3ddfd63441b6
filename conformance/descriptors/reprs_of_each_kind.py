# Each kind of built-in descriptor has its repr.
# level: detail
# needs: builtin dict, builtin int, builtin len, builtin slice, builtin str
# exercises: descr_repr
# since: 3.9
print(str.join, int.__add__, dict.__dict__["fromkeys"], int.real, slice.start, len)
