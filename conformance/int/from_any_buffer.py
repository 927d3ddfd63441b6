# Without a base, int() parses any buffer.
# level: language
# needs: exceptions, bytes, slices, builtin TypeError, builtin int, builtin memoryview
# exercises: PyNumber_Long
# since: 3.9
print(int(memoryview(b"1234")[1:3]))
try:
    int(memoryview(b"12"), 10)
except TypeError:
    print("TypeError")
