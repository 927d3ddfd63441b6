# Exactly these characters of the first plane are white space.
# level: language
# needs:
# exercises: unicode_isspace_impl
# since:
for n in range(0x3100):
    if chr(n).isspace():
        print(n, end=" ")
print()
