# A triple-quoted f-string holds newlines and quotes.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
print(f"""a"{1}""b
{"c"}""")
