# sum suggests join for each kind of text, after checking the iterable.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin bytearray, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
for start in "", b"", bytearray():
    try:
        sum([], start)
    except TypeError as e:
        print(e)
try:
    sum(1, "")
except TypeError as e:
    print(e)
