# `str.rfind` raises TypeError for bytes as its pattern.
# level: language
# needs:
# exercises: unicode_rfind_impl
# since:
try:
    print("abab".rfind("ab".encode()))
except TypeError:
    print("TypeError")
