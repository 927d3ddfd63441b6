# count skips each match that it finds.
# level: language
# needs:
# exercises: _Py_bytes_count
# since:
print(b"aaaaa".count(b"aa"), b"aaaaa".count(b"aa", 2), b"a".count(b"aa"))
