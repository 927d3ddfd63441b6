# Hundreds of targets may follow a star.
# level: detail
# needs:
# exercises: UNPACK_EX
# since:
exec("*a, " + "b, " * 299 + "c = range(302)")
print(a, b, c)
