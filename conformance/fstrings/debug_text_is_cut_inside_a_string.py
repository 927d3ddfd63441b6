# Once a field has a comment, a hash sign after an escaped quote is taken for one too.
# level: detail
# needs: f-strings
# exercises: set_ftstring_expr
# since: 3.14
text = f"""{'a\'#b' # note
= }"""
print(text.splitlines())
