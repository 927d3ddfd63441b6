# An empty replacement deletes, up to the count.
# level: language
# needs: bytes
# exercises: stringlib_replace_delete_substring
# since: 3.9
print(
    b"abab".replace(b"a", b""),
    b"abab".replace(b"a", b"", 1),
    b"ababa".replace(b"ab", b""),
    b"abab".replace(b"ab", b"", 1),
)
