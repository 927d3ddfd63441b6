# From version 4, short tuples and ASCII strings have a one-byte length.
# level: detail
# needs: import marshal, builtin chr
# exercises: w_short_pstring
# since: 3.9
import marshal

for x in (None,) * 255, (None,) * 256, " " * 255, " " * 256, "\xe9 ":
    print(chr(marshal.dumps(x, 4)[0] & 127), chr(marshal.dumps(x, 3)[0] & 127))
