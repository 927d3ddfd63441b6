# Doubled braces are literal, also next to a field.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
x = 1
print(f"{{}}", f"{{{x}}}", f"{{x}}", f"}}{{")
