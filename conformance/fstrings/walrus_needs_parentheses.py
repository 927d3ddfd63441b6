# Without parentheses, := in a field starts a specification.
# level: language
# needs:
# exercises: fstring_replacement_field
# since:
x = 1
print(f"{x:=3}", x, f"{(x:=3)}", x)
