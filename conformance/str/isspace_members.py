# Exactly these characters of the first plane are white space.
# level: language
# needs: keyword-arguments, builtin chr, builtin range
# exercises: unicode_isspace_impl
# since: 3.9
for n in range(0x3100):
    if chr(n).isspace():
        print(n, end=" ")
print()
