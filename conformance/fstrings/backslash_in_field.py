# A field may contain backslashes.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
print(f"{'\t'.join('ab')!r}")
