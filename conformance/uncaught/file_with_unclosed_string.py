# A triple-quoted string that is open at the end of the file is a syntax error.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
print("unreached")
x = """text
