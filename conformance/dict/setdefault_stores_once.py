# setdefault stores only when the key is missing.
# level: language
# needs:
# exercises: dict_setdefault_impl
# since: 3.9
d = {1: None}
print(d.setdefault(1, "x"), d.setdefault(2, "y"), d.setdefault(3), d)
