# Each field is formatted before the next is evaluated.
# level: language
# needs: f-strings
# exercises: codegen_joined_str
# since: 3.9
xs = [1]
print(f"{xs} {xs.pop()} {xs}")
