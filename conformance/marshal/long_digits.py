# A large int is written in digits of fifteen bits, with the sign in the count.
# level: detail
# needs:
# exercises: w_PyLong
# since:
import marshal

print(marshal.dumps(2**31 - 1, 2), marshal.dumps(2**31, 2), marshal.dumps(-(2**45), 2))
