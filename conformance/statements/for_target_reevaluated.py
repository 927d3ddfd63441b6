# A subscription target is evaluated on every turn.
# level: language
# needs:
# exercises: codegen_for
# since:
d = {}
for d[len(d)] in "abc":
    pass
print(d)
