# Two Latin-1 letters have capitals outside Latin-1.
# level: language
# needs:
# exercises: do_upper
# since:
for c in "\xff\xb5\xe9":
    print(ord(c.upper()))
