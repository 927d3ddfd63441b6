# = shows the expression's text with its spaces, and the repr.
# level: language
# needs: f-strings
# exercises: _PyPegen_formatted_value
# since: 3.9
s = "a"
print(f"{s=}|{s = }|{ s*2= }")
