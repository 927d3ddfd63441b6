# Inner generator expressions share the outer loop's variable.
# level: language
# needs: comprehensions, generator-expressions, builtin list, builtin range
# exercises: codegen_genexp
# since: 3.9
rows = list((x for _ in "a") for x in range(2))
print([list(row) for row in rows])
