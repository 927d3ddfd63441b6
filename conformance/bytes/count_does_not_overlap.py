# count skips each match that it finds.
# level: language
# needs: bytes
# exercises: _Py_bytes_count
# since: 3.9
print(b"aaaaa".count(b"aa"), b"aaaaa".count(b"aa", 2), b"a".count(b"aa"))
