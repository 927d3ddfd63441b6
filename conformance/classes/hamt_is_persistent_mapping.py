# A hamt gives a new mapping for each change, and iterates in the order of its trie.
# level: detail
# needs: comprehensions, builtin len, builtin list, builtin object
# exercises: hamt_py_set, hamt_py_delete, hamt_hash
# since: 3.11
[hamt] = [cls for cls in object.__subclasses__() if cls.__name__ == "hamt"]
full = hamt()
for key in 33, 2, 1, -1, -2, 64, "a":
    full = full.set(key, key)
print(list(full))
less = full.delete(-1)
print(list(less.items()), len(full), less.get(-1), less[-2], -1 in full)
print(less == full, less.set(-1, -1) == full, full.delete(5) is full)
