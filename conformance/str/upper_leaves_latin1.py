# Two Latin-1 letters have capitals outside Latin-1.
# level: language
# needs: builtin ord
# exercises: do_upper
# since: 3.9
for c in "\xff\xb5\xe9":
    print(ord(c.upper()))
