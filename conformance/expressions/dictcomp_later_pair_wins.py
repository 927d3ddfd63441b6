# A repeated key in a comprehension takes the later value.
# level: language
# needs: comprehensions, builtin range
# exercises: MAP_ADD
# since: 3.9
print({n % 2: n for n in range(5)})
