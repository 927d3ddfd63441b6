# A loop's target can hold a star.
# level: language
# needs:
# exercises: codegen_for
# since:
for a, *b in ["x", "yz"]:
    print(a, b)
