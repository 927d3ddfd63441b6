# A repeated key in a comprehension takes the later value.
# level: language
# needs:
# exercises: MAP_ADD
# since:
print({n % 2: n for n in range(5)})
