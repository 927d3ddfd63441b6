# Hundreds of targets may follow a star.
# level: detail
# needs: builtin exec
# exercises: UNPACK_EX
# since: 3.9
exec("*a, " + "b, " * 299 + "c = range(302)")
print(a, b, c)
