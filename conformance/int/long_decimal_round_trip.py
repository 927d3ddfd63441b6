# Thousands of digits are printed and read back exactly.
# level: language
# needs:
# exercises: long_from_non_binary_base
# since:
n = 7**4500
s = str(n)
print(len(s), s[:12], s[1900:1912], s[-12:], int(s) == n)
