# Apostrophes and full stops do not separate a sigma from its word.
# level: language
# needs:
# exercises: handle_capital_sigma
# since: 3.9
print("A'\u03a3".lower(), "A\u03a3.B".lower(), "A\u03a3.".lower(), "1\u03a3".lower())
