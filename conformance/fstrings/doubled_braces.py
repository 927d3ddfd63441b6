# Doubled braces are literal, also next to a field.
# level: language
# needs: f-strings
# exercises: tok_get_fstring_mode
# since: 3.9
x = 1
print(f"{{}}", f"{{{x}}}", f"{{x}}", f"}}{{")
