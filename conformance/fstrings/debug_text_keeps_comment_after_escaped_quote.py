# A comment after a string with an escaped quote stays in the text of a field.
# level: detail
# needs: f-strings
# exercises: set_ftstring_expr
# since: 3.14
print(f"""{'a\'b' # note
= }""")
print(f"""{'a\\' # note
= }""")
