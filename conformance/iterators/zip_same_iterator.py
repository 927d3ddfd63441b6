# One iterator given twice is cut into pairs.
# level: language
# needs:
# exercises: zip_next
# since:
it = iter(range(5))
print(list(zip(it, it)))
