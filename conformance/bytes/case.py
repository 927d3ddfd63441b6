# Only ASCII bytes have a case or a class.
# level: language
# needs: keyword-arguments, comprehensions, bytes, builtin bytes, builtin getattr, builtin sorted, builtin vars
# exercises: _Py_bytes_lower
# since: 3.9
data = b"hello w\xe9RLD 1st"
print(data.upper(), data.lower(), data.title(), data.capitalize(), data.swapcase(), sep="\n")
names = [name for name in sorted(vars(bytes)) if name.startswith("is")]
for value in b"", b"Ab C", b"\x0b", b"\x1c", b"\xe9", b"a1":
    print(value, [name for name in names if getattr(value, name)()])
