# A mixed operation has the type of its left operand.
# level: language
# needs: sets, builtin frozenset
# exercises: make_new_set_basetype
# since: 3.9
s = {1}
f = frozenset([1])
print(s | f, f | s, s & f, f - s, f ^ s)
