# Empty fields take the arguments in turn, beside named ones.
# level: language
# needs:
# exercises: field_name_split
# since:
print("{}{x}{}".format(1, 2, 3, x="-"))
