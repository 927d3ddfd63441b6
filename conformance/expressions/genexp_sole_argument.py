# A generator expression as the only argument needs no parentheses of its own.
# level: language
# needs:
# exercises: genexp
# since:
print(sum(n for n in range(4)), sum((n for n in range(4)), 10))
