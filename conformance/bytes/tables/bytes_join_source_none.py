# `bytes.join` raises TypeError for None as its source.
# level: language
# needs: exceptions, bytes, builtin TypeError
# exercises: bytes_join_impl
# since: 3.9
try:
    print(b"-".join(None))
except TypeError:
    print("TypeError")
