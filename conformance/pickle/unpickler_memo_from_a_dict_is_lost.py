# A dict that is assigned to an Unpickler's memo leaves the memo empty.
# level: detail
# needs: import io, import pickle
# exercises: Unpickler_set_memo
# since: 3.9
import io, pickle
unpickler = pickle.Unpickler(io.BytesIO(pickle.dumps(["kept"])))
unpickler.load()
unpickler.memo = {0: "given"}
print(unpickler.memo.copy())
