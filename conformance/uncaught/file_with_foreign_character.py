# A typographic quote is found before anything runs.
# level: language
# needs:
# exercises: verify_identifier
# since: 3.9
print("unreached")
x = “text”
