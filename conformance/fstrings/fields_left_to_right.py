# Each field is formatted before the next is evaluated.
# level: language
# needs:
# exercises: codegen_joined_str
# since:
xs = [1]
print(f"{xs} {xs.pop()} {xs}")
