# Empty fields take the arguments in turn, beside named ones.
# level: language
# needs: keyword-arguments
# exercises: field_name_split
# since: 3.9
print("{}{x}{}".format(1, 2, 3, x="-"))
