# A field may be a tuple without parentheses.
# level: language
# needs: display-unpacking, f-strings
# exercises: fstring_replacement_field
# since: 3.9
print(f"{1, 2}", f"{*'ab',}")
