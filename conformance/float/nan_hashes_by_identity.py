# NaN hashes as a plain object does.
# level: detail
# needs:
# exercises: _Py_HashDouble
# since:
NAN = float("nan")
print(hash(NAN) == object.__hash__(NAN), len({NAN, NAN, float("nan")}))
