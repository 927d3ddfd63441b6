# Stripping removes ASCII white space, but not NUL.
# level: language
# needs: bytes
# exercises: do_strip
# since: 3.9
b = b" \v\0a\x85\r\n"
print(b.strip(), b.lstrip(), b.rstrip(None))
