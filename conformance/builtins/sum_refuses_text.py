# sum refuses a str, bytes or bytearray as its start.
# level: language
# needs:
# exercises: builtin_sum_impl
# since:
for start in "", b"", bytearray():
    try:
        sum([], start)
    except TypeError:
        print("TypeError")
