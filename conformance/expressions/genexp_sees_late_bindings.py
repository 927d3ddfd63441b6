# A generator expression reads outer names when it runs.
# level: language
# needs:
# exercises: codegen_genexp
# since:
xs, k = [1, 2], 10
g = (x * k for x in xs)
xs, k = [7], 100
print(list(g))
