# A replacement of equal length overwrites, up to the count.
# level: language
# needs:
# exercises: stringlib_replace_substring_in_place
# since:
print(
    b"aaa".replace(b"a", b"b", 2), b"aaaaa".replace(b"aa", b"ba"), b"abab".replace(b"ab", b"xy", 0)
)
