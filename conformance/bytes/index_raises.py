# index and rindex raise where find gives -1.
# level: language
# needs: exceptions, bytes, builtin ValueError
# exercises: _Py_bytes_index
# since: 3.9
print(b"aba".rindex(b"a"))
try:
    b"a".index(b"b")
except ValueError:
    print("ValueError")
try:
    b"a".rindex(97, 1)
except ValueError:
    print("ValueError")
