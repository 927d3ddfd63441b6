# Stripping removes ASCII white space, but not NUL.
# level: language
# needs:
# exercises: do_strip
# since:
b = b" \v\0a\x85\r\n"
print(b.strip(), b.lstrip(), b.rstrip(None))
