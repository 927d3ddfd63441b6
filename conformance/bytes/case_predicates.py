# Case tests ignore other bytes, but need one letter.
# level: language
# needs: bytes
# exercises: _Py_bytes_istitle
# since: 3.9
for b in b"a1", b"A1", b"Ab C", b"Ab c", b"AB", b"1":
    print(b.islower(), b.isupper(), b.istitle())
