# Inner generator expressions share the outer loop's variable.
# level: language
# needs:
# exercises: codegen_genexp
# since:
rows = list((x for _ in "a") for x in range(2))
print([list(row) for row in rows])
