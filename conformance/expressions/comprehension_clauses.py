# Later clauses see the targets of earlier ones.
# level: detail
# needs:
# exercises: codegen_sync_comprehension_generator
# since:
print([(a, b) for a in range(4) if a if a != 2 for b in range(a)], {n % 2 for n in range(5)}, {n: -n for n in (1, 2)})
