# A generator expression runs only once.
# level: language
# needs: generator-expressions, builtin list
# exercises: codegen_genexp
# since: 3.9
g = (c for c in "ab")
print(list(g), list(g))
