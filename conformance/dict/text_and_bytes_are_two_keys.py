# A string and bytes with the same characters are different keys.
# level: language
# needs: bytes
# exercises: compare_generic
# since: 3.9
print({"a": 1, b"a": 2})
