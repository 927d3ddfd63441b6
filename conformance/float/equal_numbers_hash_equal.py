# A float hashes as the int that it equals.
# level: language
# needs: floats, big-ints, builtin hash
# exercises: _Py_HashDouble
# since: 3.9
print(
    hash(3.0) == hash(3),
    hash(-1.0) == hash(-1),
    hash(2.0**200) == hash(2**200),
    hash(-0.0) == hash(0),
)
