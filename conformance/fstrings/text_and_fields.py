# An f-string joins text and the values of its fields.
# level: language
# needs: f-strings
# exercises: codegen_joined_str
# since: 3.9
a, b = 1, "two"
print(f"{a}", f"<{a}{b}>", f"plain", f"" == "")
