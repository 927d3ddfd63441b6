# A hash sign after an escaped quote starts no comment in the text of a field.
# level: detail
# needs: f-strings
# exercises: set_ftstring_expr
# since: 3.13
print(f"{'a\'#b' = }")
