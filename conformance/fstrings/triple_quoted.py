# A triple-quoted f-string holds newlines and quotes.
# level: language
# needs: f-strings
# exercises: tok_get_fstring_mode
# since: 3.9
print(f"""a"{1}""b
{"c"}""")
