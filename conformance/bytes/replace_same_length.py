# A replacement of equal length overwrites, up to the count.
# level: language
# needs: bytes
# exercises: stringlib_replace_substring_in_place
# since: 3.9
print(
    b"aaa".replace(b"a", b"b", 2), b"aaaaa".replace(b"aa", b"ba"), b"abab".replace(b"ab", b"xy", 0)
)
