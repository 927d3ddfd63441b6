# A generator expression as the only argument needs no parentheses of its own.
# level: language
# needs: generator-expressions, builtin range, builtin sum
# exercises: genexp
# since: 3.9
print(sum(n for n in range(4)), sum((n for n in range(4)), 10))
