# A `for` target can be any assignment target.
# level: language
# needs: starred-assignment
# exercises: codegen_for
# since: 3.9
box = {}
for box["key"], *rest in [(1, 2), (3, 4, 5)]:
    print(box, rest)
