# A prefix is less than the longer string, even before a NUL.
# level: language
# needs:
# exercises: unicode_compare
# since: 3.9
print("a" < "ab", "" < "\0", "a\0b" < "a\0c", "ab" <= "ab", "ab" >= "abc")
