# A built-in function and a built-in type name their module by different strings, so a pickle has both.
# level: detail
# needs: bytes, import pickle, builtin int, builtin len
# exercises: save_global
# since: 3.9
import pickle
print(pickle.dumps([len, int], 4).count(b"builtins"))
