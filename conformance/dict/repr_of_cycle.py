# A dict within itself prints as {...}.
# level: language
# needs:
# exercises: dict_repr_lock_held
# since: 3.9
d = {"a": ()}
d["self"] = d
print(d, {})
