# `str.count` raises TypeError for bytes as its pattern.
# level: language
# needs:
# exercises: unicode_count_impl
# since:
try:
    print("abab".count("ab".encode()))
except TypeError:
    print("TypeError")
