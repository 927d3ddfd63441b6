# fromkeys gives every key the same object.
# level: language
# needs:
# exercises: dict_fromkeys_impl
# since:
d = dict.fromkeys("aba", [])
d["a"].append(1)
print(d, dict.fromkeys([1]))
