# A long needle is found in long, repetitive bytes.
# level: language
# needs: bytes, builtin len
# exercises: _two_way
# since: 3.9
needle = b"aab" * 40 + b"b"
data = b"aab" * 2000 + b"b" + b"aab" * 50 + b"b"
print(data.find(needle), data.count(needle), data.rfind(needle), len(data.replace(needle, b"")))
