# NaN hashes as a plain object does.
# level: detail
# needs: sets, builtin float, builtin hash, builtin len, builtin object
# exercises: _Py_HashDouble
# since: 3.10
NAN = float("nan")
print(hash(NAN) == object.__hash__(NAN), len({NAN, NAN, float("nan")}))
