# A field may use the enclosing quotes.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
d = {"k": 1}
print(f"{d["k"]} {f"{f"{2}"}"}")
