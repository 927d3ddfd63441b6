# A field may be a tuple without parentheses.
# level: language
# needs:
# exercises: fstring_replacement_field
# since:
print(f"{1, 2}", f"{*'ab',}")
