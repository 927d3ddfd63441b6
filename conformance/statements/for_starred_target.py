# A loop's target can hold a star.
# level: language
# needs: starred-assignment
# exercises: codegen_for
# since: 3.9
for a, *b in ["x", "yz"]:
    print(a, b)
