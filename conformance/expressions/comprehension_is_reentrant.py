# A recursive call inside a comprehension does not disturb its variable.
# level: language
# needs:
# exercises: codegen_comprehension
# since:
def tree(n):
    return [(tree(n - 1), i) for i in range(n)]
print(tree(2))
