# Passing None to getter keeps the old function.
# level: detail
# needs: builtin len, builtin property
# exercises: property_copy
# since: 3.9
print(property(len).getter(None).fget)
