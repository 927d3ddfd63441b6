# A field may contain backslashes.
# level: language
# needs: f-strings
# exercises: tok_get_normal_mode
# since: 3.12
print(f"{'\t'.join('ab')!r}")
