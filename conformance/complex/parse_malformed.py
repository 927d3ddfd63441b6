# The real part comes first, and no space splits the two.
# level: language
# needs: exceptions, builtin ValueError, builtin complex
# exercises: complex_from_string_inner
# since: 3.9
for text in "1 + 2j", "2j+1", "1+2", "1+-2j", "1jj", "":
    try:
        complex(text)
    except ValueError:
        print("ValueError")
