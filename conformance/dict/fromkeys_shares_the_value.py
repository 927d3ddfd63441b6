# fromkeys gives every key the same object.
# level: language
# needs: builtin dict
# exercises: dict_fromkeys_impl
# since: 3.9
d = dict.fromkeys("aba", [])
d["a"].append(1)
print(d, dict.fromkeys([1]))
