# An empty replacement deletes, up to the count.
# level: language
# needs:
# exercises: stringlib_replace_delete_substring
# since:
print(
    b"abab".replace(b"a", b""),
    b"abab".replace(b"a", b"", 1),
    b"ababa".replace(b"ab", b""),
    b"abab".replace(b"ab", b"", 1),
)
