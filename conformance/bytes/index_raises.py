# index and rindex raise where find gives -1.
# level: language
# needs:
# exercises: _Py_bytes_index
# since:
print(b"aba".rindex(b"a"))
try:
    b"a".index(b"b")
except ValueError:
    print("ValueError")
try:
    b"a".rindex(97, 1)
except ValueError:
    print("ValueError")
