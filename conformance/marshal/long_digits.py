# A large int is written in digits of fifteen bits, with the sign in the count.
# level: detail
# needs: import marshal
# exercises: w_PyLong
# since: 3.9
import marshal

print(marshal.dumps(2**31 - 1, 2), marshal.dumps(2**31, 2), marshal.dumps(-(2**45), 2))
