# A trailing comma unpacks one item, and parentheses alone do not.
# level: language
# needs:
# exercises: UNPACK_SEQUENCE
# since: 3.9
a, = [1]
(b) = [1]
[c] = [1]
print(a, b, c)
