# A longer or shorter replacement is not searched again.
# level: language
# needs: bytes
# exercises: stringlib_replace_substring
# since: 3.9
print(b"aba".replace(b"a", b"aa"), b"aabab".replace(b"ab", b"b"), b"abab".replace(b"ab", b"xyz", 1))
