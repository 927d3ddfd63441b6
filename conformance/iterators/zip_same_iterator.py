# One iterator given twice is cut into pairs.
# level: language
# needs: builtin iter, builtin list, builtin range, builtin zip
# exercises: zip_next
# since: 3.9
it = iter(range(5))
print(list(zip(it, it)))
