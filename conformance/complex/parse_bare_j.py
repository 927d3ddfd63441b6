# A j without digits is one.
# level: language
# needs:
# exercises: complex_from_string_inner
# since:
for text in "j", "-j", "2+j", "2-J":
    print(complex(text).imag)
