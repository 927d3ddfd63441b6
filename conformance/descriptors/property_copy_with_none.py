# Passing None to getter keeps the old function.
# level: detail
# needs:
# exercises: property_copy
# since:
print(property(len).getter(None).fget)
