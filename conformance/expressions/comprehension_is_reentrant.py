# A recursive call inside a comprehension does not disturb its variable.
# level: language
# needs: functions, comprehensions, builtin range
# exercises: codegen_comprehension
# since: 3.9
def tree(n):
    return [(tree(n - 1), i) for i in range(n)]
print(tree(2))
