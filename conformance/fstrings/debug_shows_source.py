# = shows the expression's text with its spaces, and the repr.
# level: language
# needs:
# exercises: _PyPegen_formatted_value
# since:
s = "a"
print(f"{s=}|{s = }|{ s*2= }")
