# `bytes.join` raises TypeError for None as its source.
# level: language
# needs:
# exercises: bytes_join_impl
# since:
try:
    print(b"-".join(None))
except TypeError:
    print("TypeError")
