# Pickles follow each other in a file, and long data stays out of frames.
# level: detail
# needs: comprehensions, bytes, import io, import pickle, builtin len, builtin list, builtin range
# exercises: _Pickler_CommitFrame
# since: 3.9
import io, pickle
file = io.BytesIO()
for value in "first", [b"x" * 70000, "y" * 70000], list(range(30000)):
    pickle.dump(value, file)
for reader in io.BytesIO(file.getvalue()), io.BufferedReader(io.BytesIO(file.getvalue())):
    print([(len(pickle.load(reader)), reader.tell()) for _ in range(3)])
