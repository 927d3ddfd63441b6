# A generator expression runs only once.
# level: language
# needs:
# exercises: codegen_genexp
# since:
g = (c for c in "ab")
print(list(g), list(g))
