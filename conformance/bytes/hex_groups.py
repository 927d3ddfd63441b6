# Groups are counted from the right, or from the left if the size is negative.
# level: language
# needs: keyword-arguments, bytes
# exercises: _Py_strhex_impl
# since: 3.9
b = b"\1\2\3\4\5"
print(b.hex(":"), b.hex(b"-", 2), b.hex(" ", -2), b.hex(":", 0), b.hex(sep=":", bytes_per_sep=5))
