# In a raw f-string, backslashes stay and fields still work.
# level: language
# needs:
# exercises: tok_get_fstring_mode
# since:
N = 1
print(rf"\n\{N}\N{N}")
