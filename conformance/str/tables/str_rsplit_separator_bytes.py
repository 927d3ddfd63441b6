# `str.rsplit` raises TypeError for bytes as its separator.
# level: language
# needs:
# exercises: unicode_rsplit_impl
# since:
try:
    print("a-b c".rsplit("-".encode()))
except TypeError:
    print("TypeError")
