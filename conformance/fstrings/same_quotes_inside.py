# A field may use the enclosing quotes.
# level: language
# needs: f-strings
# exercises: tok_get_fstring_mode
# since: 3.12
d = {"k": 1}
print(f"{d["k"]} {f"{f"{2}"}"}")
