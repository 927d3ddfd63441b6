# sum refuses a str, bytes or bytearray as its start.
# level: language
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
for start in "", b"", bytearray():
    try:
        sum([], start)
    except TypeError:
        print("TypeError")
