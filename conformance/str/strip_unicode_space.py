# Unicode spaces are stripped, and NUL is not.
# level: language
# needs:
# exercises: do_strip
# since: 3.9
print(["\u3000\xa0a\u2029\x85".strip(), "\0a ".strip(None)])
