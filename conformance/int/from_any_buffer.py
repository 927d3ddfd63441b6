# Without a base, int() parses any buffer.
# level: language
# needs:
# exercises: PyNumber_Long
# since:
print(int(memoryview(b"1234")[1:3]))
try:
    int(memoryview(b"12"), 10)
except TypeError:
    print("TypeError")
