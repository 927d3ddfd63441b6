# A typographic quote is found before anything runs.
# level: language
# needs:
# exercises: verify_identifier
# since:
print("unreached")
x = “text”
