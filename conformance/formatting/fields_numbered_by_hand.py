# Numbered fields may repeat and reorder arguments.
# level: language
# needs:
# exercises: get_field_object
# since: 3.9
print("{1}{0}{1}{00}".format("a", "b"))
