# A string and bytes with the same characters are different keys.
# level: language
# needs:
# exercises: compare_generic
# since:
print({"a": 1, b"a": 2})
