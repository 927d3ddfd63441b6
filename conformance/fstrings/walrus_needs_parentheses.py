# Without parentheses, := in a field starts a specification.
# level: language
# needs: walrus, f-strings
# exercises: fstring_replacement_field
# since: 3.9
x = 1
print(f"{x:=3}", x, f"{(x:=3)}", x)
