# A longer or shorter replacement is not searched again.
# level: language
# needs:
# exercises: stringlib_replace_substring
# since:
print(b"aba".replace(b"a", b"aa"), b"aabab".replace(b"ab", b"b"), b"abab".replace(b"ab", b"xyz", 1))
