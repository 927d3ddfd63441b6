# A malformed f-string is found before anything runs.
# level: language
# needs:
# exercises: invalid_fstring_replacement_field
# since: 3.9
print("unreached")
x = f"{1 +}"
