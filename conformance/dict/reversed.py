# Reverse iterators skip deleted entries, and pickle as what they have left.
# level: detail
# needs: del, builtin dict, builtin list, builtin next, builtin reversed, builtin type
# exercises: dictreviter_iternext
# since: 3.9
d = dict.fromkeys("abcd", 0)
del d["c"]
for view in (d, d.keys(), d.values(), d.items()):
    it = reversed(view)
    print(type(it).__name__, next(it), it.__length_hint__(), it.__reduce__()[1], list(it))
print(d.popitem(), list(reversed(d)), list(reversed({})))
