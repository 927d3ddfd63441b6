# A j without digits is one.
# level: language
# needs: builtin complex
# exercises: complex_from_string_inner
# since: 3.9
for text in "j", "-j", "2+j", "2-J":
    print(complex(text).imag)
