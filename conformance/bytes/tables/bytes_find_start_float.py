# `bytes.find` raises TypeError for a whole float as its start.
# level: language
# needs:
# exercises: bytes_find_impl
# since:
try:
    print(b"aba".find(b"a", 1.0))
except TypeError:
    print("TypeError")
