# A subscription target is evaluated on every turn.
# level: language
# needs: builtin len
# exercises: codegen_for
# since: 3.9
d = {}
for d[len(d)] in "abc":
    pass
print(d)
