# A generator expression reads outer names when it runs.
# level: language
# needs: generator-expressions, builtin list
# exercises: codegen_genexp
# since: 3.9
xs, k = [1, 2], 10
g = (x * k for x in xs)
xs, k = [7], 100
print(list(g))
