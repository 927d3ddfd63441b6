# In a raw f-string, backslashes stay and fields still work.
# level: language
# needs: f-strings
# exercises: tok_get_fstring_mode
# since: 3.9
N = 1
print(rf"\n\{N}\N{N}")
