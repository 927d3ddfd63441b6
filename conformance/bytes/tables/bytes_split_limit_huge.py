# `bytes.split` raises OverflowError for an int beyond a machine word as its limit.
# level: detail
# needs:
# exercises: bytes_split_impl
# since:
try:
    print(b"a,b,c".split(b",", 10**30))
except OverflowError as error:
    print("OverflowError", error)
