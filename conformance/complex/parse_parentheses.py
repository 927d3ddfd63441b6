# One pair of parentheses may surround the text.
# level: language
# needs: exceptions, builtin ValueError, builtin complex
# exercises: complex_from_string_inner
# since: 3.9
print(complex(" ( 1+2j ) "))
try:
    complex("(1+2j")
except ValueError:
    print("ValueError")
try:
    complex("((1))")
except ValueError:
    print("ValueError")
