# Thousands of digits are printed and read back exactly.
# level: language
# needs: big-ints, slices, builtin int, builtin len, builtin str
# exercises: long_from_non_binary_base
# since: 3.9
n = 7**4500
s = str(n)
print(len(s), s[:12], s[1900:1912], s[-12:], int(s) == n)
