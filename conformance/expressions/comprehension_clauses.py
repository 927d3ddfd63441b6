# Later clauses see the targets of earlier ones.
# level: detail
# needs: comprehensions, sets, builtin range
# exercises: codegen_sync_comprehension_generator
# since: 3.9
print([(a, b) for a in range(4) if a if a != 2 for b in range(a)], {n % 2 for n in range(5)}, {n: -n for n in (1, 2)})
